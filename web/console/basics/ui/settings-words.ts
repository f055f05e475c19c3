import { defineWords } from '../../../shared/language/words.ts';

export const useSettingsWords = defineWords('settings', {
  members: { en: 'Members', id: 'Anggota', ja: 'メンバー' },
  policy: { en: 'Policy', id: 'Kebijakan', ja: 'ポリシー' },
  intake: { en: 'Intake', id: 'Penerimaan', ja: '受付ルール' },
  agents: { en: 'Agents', id: 'Agen', ja: 'エージェント' },
  keys: { en: 'API keys', id: 'Kunci API', ja: 'API キー' },
  webhooks: { en: 'Webhooks', id: 'Webhook', ja: 'Webhook' },
  exports: { en: 'Exports', id: 'Ekspor', ja: 'エクスポート' },
  off: { en: 'Turned off', id: 'Nonaktif', ja: '停止中' },
  shownOnce: {
    en: 'Copy it now, and keep it like a password. It will not be shown again.',
    id: 'Salin sekarang, dan simpan seperti kata sandi. Ini tidak akan ditampilkan lagi.',
    ja: '今すぐコピーして、パスワードと同じように保管してください。二度と表示されません。',
  },
  secretLost: {
    en: 'It was made, but its secret was lost on the way here. Renew it from the list to get another.',
    id: 'Berhasil dibuat, tetapi rahasianya tidak sampai ke halaman ini. Perbarui dari daftar untuk mendapatkan yang baru.',
    ja: '作成されましたが、通信が途切れて値を受け取れませんでした。一覧から再発行してください。',
  },
  copy: { en: 'Copy', id: 'Salin', ja: 'コピー' },
  copied: { en: 'Copied', id: 'Tersalin', ja: 'コピーしました' },
  copyByHand: {
    en: 'The browser would not copy it. Select it, and copy it yourself.',
    id: 'Peramban tidak dapat menyalinnya. Pilih teksnya, lalu salin sendiri.',
    ja: 'コピーできませんでした。選択して、手動でコピーしてください。',
  },
  stored: { en: 'I have stored it', id: 'Sudah saya simpan', ja: '保管しました' },
  renew: { en: 'Renew', id: 'Perbarui', ja: '再発行' },
  grace: { en: 'The old one stops working', id: 'Yang lama berhenti berlaku', ja: '古い値を無効にする時期' },
  graceNone: {
    en: 'At once, as after a leak',
    id: 'Seketika, misalnya karena bocor',
    ja: 'ただちに（漏えい時など）',
  },
  graceHour: { en: 'In an hour', id: 'Dalam 1 jam', ja: '1 時間後' },
  graceDay: { en: 'In 24 hours', id: 'Dalam 24 jam', ja: '24 時間後' },
  graceWeek: { en: 'In 7 days', id: 'Dalam 7 hari', ja: '7 日後' },
  oldWorksUntil: {
    en: 'The old one works until {{at}}',
    id: 'Yang lama berlaku sampai {{at}}',
    ja: '古い値は {{at}} まで有効',
  },
});
