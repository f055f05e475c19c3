import type { Paragraph, Wording } from './wording.ts';

/** `open` makes the button that opens the item, in this language. */
type Part = (open: (link: string) => Paragraph) => Pick<Wording['drafts'], 'link_undelivered'>;

export const english: Part = (open) => ({
  link_undelivered: ({ title, link, email, cause }) => ({
    subject: `Not delivered: ${title}`,
    paragraphs: [
      `"${title}" is complete, but the mail with its link may not have reached ${email}.`,
      {
        bounced: 'Their mail server refused it.',
        soft_bounced: 'Their mail server did not take it. Their mailbox may be full.',
        complained: 'It was reported as spam.',
        given_up: 'It could not be sent, and is no longer being tried.',
      }[cause],
      'Correct the address, or send the link again.',
      open(link),
    ],
  }),
});

export const indonesian: Part = (open) => ({
  link_undelivered: ({ title, link, email, cause }) => ({
    subject: `Tidak terkirim: ${title}`,
    paragraphs: [
      `"${title}" telah selesai, tetapi email berisi tautannya mungkin tidak sampai ke ${email}.`,
      {
        bounced: 'Server email penerima menolaknya.',
        soft_bounced: 'Server email penerima belum menerimanya. Kotak masuknya mungkin penuh.',
        complained: 'Email tersebut dilaporkan sebagai spam.',
        given_up: 'Email tersebut tidak dapat dikirim dan tidak dicoba lagi.',
      }[cause],
      'Mohon perbaiki alamatnya atau kirim ulang tautannya.',
      open(link),
    ],
  }),
});

export const japanese: Part = (open) => ({
  link_undelivered: ({ title, link, email, cause }) => ({
    subject: `【メール不達】${title}`,
    paragraphs: [
      `「${title}」は完了しましたが、リンクを記載したメールが ${email} に届いていない可能性があります。`,
      {
        bounced: '先方のメールサーバーに受信を拒否されました。',
        soft_bounced: '先方のメールサーバーが受信できませんでした。メールボックスが満杯の可能性があります。',
        complained: '迷惑メールとして報告されました。',
        given_up: '送信できない状態が続いたため、送信を中止しました。',
      }[cause],
      '宛先を訂正するか、リンクを再送してください。',
      open(link),
    ],
  }),
});
