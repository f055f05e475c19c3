import type { Schemas } from 'paraf/client';
import { defineWords } from '../../../shared/language/words.ts';

export const useWebhookWords = defineWords('webhooks', {
  lead: {
    en: 'Paraf tells your systems when something happens. It sends ids and statuses, never titles or fields.',
    id: 'Paraf memberi tahu sistem Anda saat ada peristiwa. Yang dikirim hanya ID dan status, tanpa judul atau isian.',
    ja: '申請の動きを外部システムに通知します。送るのは ID と状態だけで、件名や入力内容は含みません。',
  },
  add: { en: 'Add a webhook', id: 'Tambah webhook', ja: 'Webhook を追加' },
  empty: { en: 'No webhooks yet', id: 'Belum ada webhook', ja: 'Webhook がありません' },
  url: { en: 'Address', id: 'Alamat', ja: '送信先 URL' },
  urlHint: {
    en: 'It starts with https://, and is reachable from the internet.',
    id: 'Diawali https://, dan dapat dijangkau dari internet.',
    ja: 'https:// で始まり、インターネットから接続できる URL。',
  },
  events: { en: 'Send when', id: 'Kirim saat', ja: '通知するイベント' },
  secret: { en: 'Signing secret', id: 'Rahasia penanda tangan', ja: '署名シークレット' },
  rotate: { en: 'Renew the secret', id: 'Perbarui rahasia', ja: 'シークレットを再発行' },
  turnOff: { en: 'Turn off', id: 'Nonaktifkan', ja: '停止する' },
  turnOffHint: {
    en: 'Events are logged as skipped, and can be sent again for 30 days.',
    id: 'Peristiwa dicatat sebagai dilewati, dan dapat dikirim ulang selama 30 hari.',
    ja: 'イベントは「スキップ」として記録され、30 日間は再送できます。',
  },
  turnOn: { en: 'Turn on', id: 'Aktifkan', ja: '再開する' },
  turnOnHint: {
    en: 'New events are sent again. Send those that were skipped or failed from the deliveries.',
    id: 'Peristiwa baru akan dikirim lagi. Kirim ulang yang dilewati atau gagal dari riwayat pengiriman.',
    ja: '新しいイベントの送信を再開します。スキップや失敗の分は、送信履歴から再送してください。',
  },
  remove: { en: 'Remove the webhook', id: 'Hapus webhook', ja: 'Webhook を削除' },
  removeHint: {
    en: 'Nothing more is sent, and its deliveries can no longer be opened.',
    id: 'Tidak ada lagi yang dikirim, dan riwayat pengirimannya tidak dapat dibuka.',
    ja: '以後は送信されず、送信履歴も開けなくなります。',
  },
  keeper_left: {
    en: 'Turned off: whoever chose the address has left',
    id: 'Nonaktif: yang menentukan alamatnya sudah keluar',
    ja: '停止中：送信先を設定した方が在籍していません',
  },
  by_admin: { en: 'Turned off', id: 'Nonaktif', ja: '停止中' },
  gone: {
    en: 'Turned off: the address is gone',
    id: 'Nonaktif: alamat sudah tidak ada',
    ja: '停止中：送信先が廃止されています',
  },
  failing: { en: 'Turned off: it kept failing', id: 'Nonaktif: terus gagal', ja: '停止中：失敗が続きました' },
  isFailing: { en: 'Failing', id: 'Sedang gagal', ja: '送信エラー' },
  failingSince: {
    en: 'Nothing has got through since {{at}}: {{cause}}',
    id: 'Tidak ada yang terkirim sejak {{at}}: {{cause}}',
    ja: '{{at}} 以降、送信できていません：{{cause}}',
  },
  deliveries: { en: 'Deliveries', id: 'Pengiriman', ja: '送信履歴' },
  test: { en: 'Send a test', id: 'Kirim uji coba', ja: 'テスト送信' },
  replay: { en: 'Send again', id: 'Kirim ulang', ja: '再送' },
  queued: { en: 'It will be sent again', id: 'Akan dikirim ulang', ja: '再送します' },
  noDeliveries: { en: 'No deliveries', id: 'Belum ada pengiriman', ja: '送信履歴はありません' },
  noDeliveriesHint: {
    en: 'Those of the last 30 days are listed here.',
    id: 'Pengiriman 30 hari terakhir ditampilkan di sini.',
    ja: '過去 30 日分が表示されます。',
  },
  noneSoFar: {
    en: 'None among the latest deliveries. Older ones have not been searched yet.',
    id: 'Tidak ada di antara pengiriman terbaru. Pengiriman yang lebih lama belum ditelusuri.',
    ja: '最近の送信履歴には該当がありません。それより前の履歴はまだ検索していません。',
  },
  retrying: { en: 'Failed, will be tried again', id: 'Gagal, akan dicoba lagi', ja: '失敗・再試行待ち' },
  pending: { en: 'Under way', id: 'Dalam proses', ja: '送信中' },
  delivered: { en: 'Delivered', id: 'Terkirim', ja: '送信済み' },
  failed: { en: 'Failed', id: 'Gagal', ja: '失敗' },
  skipped: { en: 'Skipped', id: 'Dilewati', ja: 'スキップ' },
  replayed: { en: 'Sent again', id: 'Dikirim ulang', ja: '再送済み' },
  nextTry: { en: 'Next try {{at}}', id: 'Dicoba lagi {{at}}', ja: '次回 {{at}}' },
  name_not_found: {
    en: 'No server has this name',
    id: 'Nama server tidak ditemukan',
    ja: 'サーバー名が見つかりません',
  },
  address_refused: {
    en: 'The address is not public',
    id: 'Alamat bukan alamat publik',
    ja: '公開アドレスではありません',
  },
  connection_failed: { en: 'The connection failed', id: 'Koneksi gagal', ja: '接続できませんでした' },
  tls_failed: {
    en: 'Its certificate was not accepted',
    id: 'Sertifikatnya tidak diterima',
    ja: '証明書を検証できませんでした',
  },
  timed_out: {
    en: 'No answer in 15 seconds',
    id: 'Tidak ada jawaban dalam 15 detik',
    ja: '15 秒以内に応答がありませんでした',
  },
});

/** How an attempt ended. */
export function useAttemptResult() {
  const t = useWebhookWords();
  return ({
    error,
    status,
  }: NonNullable<Schemas['Webhook']['failing']> | Schemas['Delivery']['attempts'][number]) =>
    error ? t(error) : `HTTP ${status}`;
}
