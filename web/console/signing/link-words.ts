import { defineWords } from '../../shared/language/words.ts';

export const useLinkWords = defineWords('links', {
  panel: { en: 'Links for outsiders', id: 'Tautan untuk pihak luar', ja: '社外向けのリンク' },
  signer: { en: 'Signer', id: 'Penanda tangan', ja: '署名者' },
  copy: { en: 'Copy recipient', id: 'Penerima tembusan', ja: '写しの送付先' },
  not_sent: { en: 'Not sent yet', id: 'Belum dikirim', ja: '未送信' },
  at_provider: { en: 'Sent by the provider', id: 'Dikirim oleh PSrE', ja: '認証事業者が送信' },
  open: { en: 'Works', id: 'Aktif', ja: '有効' },
  signed: { en: 'Waits for the result', id: 'Menunggu hasil', ja: '完了待ち' },
  undelivered: { en: 'Not delivered', id: 'Tidak terkirim', ja: '不達' },
  bounced: {
    en: 'Their mail server refused it',
    id: 'Ditolak server email penerima',
    ja: '先方のサーバーが受信を拒否',
  },
  soft_bounced: {
    en: 'Their mailbox may be full',
    id: 'Kotak masuk penerima mungkin penuh',
    ja: '先方のメールボックスが満杯の可能性',
  },
  complained: { en: 'Reported as spam', id: 'Dilaporkan sebagai spam', ja: '迷惑メールとして報告' },
  given_up: { en: 'It could not be sent', id: 'Tidak dapat dikirim', ja: '送信できず中止' },
  expired: { en: 'Expired', id: 'Kedaluwarsa', ja: '期限切れ' },
  revoked: { en: 'Revoked', id: 'Dicabut', ja: '無効' },
  closed: { en: 'Closed', id: 'Ditutup', ja: '終了' },
  until: { en: 'Until {{time}}', id: 'Hingga {{time}}', ja: '{{time}} まで' },

  correct: { en: 'Correct', id: 'Perbaiki', ja: '訂正' },
  correctTitle: {
    en: 'Correct the link for {{name}}',
    id: 'Perbaiki tautan untuk {{name}}',
    ja: '{{name}} 様へのリンクを訂正',
  },
  correctDone: {
    en: 'The link was corrected.',
    id: 'Tautan telah diperbaiki.',
    ja: 'リンクを訂正しました。',
  },
  correctHint: {
    en: 'Any link that was sent stops at once. The new address gets its own as soon as there is something to sign or download.',
    id: 'Tautan yang sudah dikirim langsung berhenti berlaku. Alamat baru menerima tautannya begitu ada yang perlu ditandatangani atau diunduh.',
    ja: '送信済みのリンクは直ちに無効になります。署名またはダウンロードができるようになり次第、新しい宛先にリンクを送ります。',
  },
  signatureStays: {
    en: 'Their signature, and the address recorded with it, stay as they are.',
    id: 'Tanda tangannya, serta alamat yang tercatat bersamanya, tidak berubah.',
    ja: '署名と、署名時に記録されたアドレスは変わりません。',
  },

  revoke: { en: 'Revoke', id: 'Cabut', ja: '無効にする' },
  revokeTitle: {
    en: 'Revoke the link for {{name}}',
    id: 'Cabut tautan untuk {{name}}',
    ja: '{{name}} 様へのリンクを無効にする',
  },
  revokeDone: { en: 'The link was revoked.', id: 'Tautan telah dicabut.', ja: 'リンクを無効にしました。' },
  revokeHint: {
    en: '{{email}} can open nothing from now on. What they have already downloaded stays with them.',
    id: '{{email}} tidak dapat membuka apa pun lagi. Yang sudah diunduh tetap ada pada penerima.',
    ja: '{{email}} からは今後開けなくなります。ダウンロード済みのファイルは先方に残ります。',
  },
  revokeBlocks: {
    en: 'The request then waits until you correct this signer or invite them again.',
    id: 'Permohonan akan tertahan hingga penanda tangan ini diperbaiki atau diundang lagi.',
    ja: 'この署名者を訂正するか再度依頼するまで、申請は停止します。',
  },

  resend: { en: 'Resend', id: 'Kirim ulang', ja: '再送' },
  resendTitle: {
    en: 'Resend the link for {{name}}',
    id: 'Kirim ulang tautan untuk {{name}}',
    ja: '{{name}} 様へリンクを再送',
  },
  resendDone: { en: 'The link was sent.', id: 'Tautan telah dikirim.', ja: 'リンクを送信しました。' },
  resendHint: {
    en: '{{email}} gets a link that works, and its time starts afresh.',
    id: '{{email}} akan menerima tautan yang aktif, dengan masa berlaku baru.',
    ja: '{{email}} に有効なリンクを送り、有効期限を更新します。',
  },
});
