import type { Paragraph, Wording } from './wording.ts';

type Kind = 'changed' | 'acted_for_you' | 'signature_voided' | 'delegation_ended';

/** `open` makes the button that opens the item, in this language. */
type Part = (open: (link: string) => Paragraph) => Pick<Wording['drafts'], Kind>;

/** A sentence for a requester whose own signature was voided, since they get no separate mail about that. */
export const ownSignatureVoid = {
  en: 'Your signature on it no longer stands.',
  id: 'Tanda tangan Bapak/Ibu pada dokumen tersebut tidak berlaku lagi.',
  ja: 'これに伴い、いただいたご署名は無効となりました。',
};

export const askedAgain = {
  en: {
    changed: 'The document has changed since the earlier request. Please read it again before you sign.',
    unchanged: 'You are asked again because the earlier request was stopped. The document is the same.',
  },
  id: {
    changed:
      'Dokumen telah berubah sejak permohonan sebelumnya. Mohon membacanya kembali sebelum menandatangani.',
    unchanged:
      'Tanda tangan dimohonkan kembali karena permohonan sebelumnya dihentikan. Dokumennya tidak berubah.',
  },
  ja: {
    changed: '前回のご依頼から文書が変更されております。ご署名の前に、改めて内容をご確認ください。',
    unchanged: '前回の手続きが中止となったため、改めてお願いするものです。文書に変更はございません。',
  },
};

export const english: Part = (open) => ({
  changed: ({ title, link, by, round, voidsSignature }) => ({
    subject: `Your request was changed: ${title}`,
    paragraphs: [
      `${by} has changed your request "${title}". Its history shows what is different.`,
      round &&
        {
          ended: 'That ended its round, so it is back with you. Submit it again when it is right.',
          restarted: 'That ended its round, and a new one has started.',
        }[round],
      voidsSignature ? ownSignatureVoid.en : undefined,
      open(link),
    ],
  }),

  acted_for_you: ({ title, link, by, outcome, comment }) => {
    const verb = {
      approved: 'Approved',
      rejected: 'Rejected',
      sent_back: 'Sent back',
      returned: 'Sent back one step',
      cancelled: 'Cancelled',
      forwarded: 'Forwarded',
      stamped: 'Stamped',
    }[outcome];
    return {
      subject: `${verb} in your name: ${title}`,
      paragraphs: [
        `"${title}" has been ${verb.toLowerCase()} in your name by ${by}.`,
        { caption: `${by} wrote:`, quote: comment },
        open(link),
      ],
    };
  },

  signature_voided: ({ title, requester, link }, { organisation }) => ({
    subject: `Your signature no longer stands: ${title}`,
    paragraphs: [
      `You signed "${title}" for ${requester} of ${organisation}. That request was stopped before it was complete, so your signature no longer stands.`,
      'You need do nothing. If your signature is needed again, you will get a new request.',
      link && open(link),
    ],
  }),

  delegation_ended: ({ by }) => ({
    subject: 'A decision is no longer delegated to you',
    paragraphs: [`${by} has taken back a decision that was delegated to you. You need do nothing.`],
  }),
});

export const indonesian: Part = (open) => ({
  changed: ({ title, link, by, round, voidsSignature }) => ({
    subject: `Permohonan diubah: ${title}`,
    paragraphs: [
      `${by} telah mengubah permohonan Bapak/Ibu, "${title}". Perubahannya dapat dilihat di riwayat.`,
      round &&
        {
          ended:
            'Putarannya berakhir, dan permohonan dikembalikan kepada Bapak/Ibu. Silakan ajukan kembali jika sudah sesuai.',
          restarted: 'Putarannya berakhir, dan putaran baru telah dimulai.',
        }[round],
      voidsSignature ? ownSignatureVoid.id : undefined,
      open(link),
    ],
  }),

  acted_for_you: ({ title, link, by, outcome, comment }) => {
    const verb = {
      approved: 'disetujui',
      rejected: 'ditolak',
      sent_back: 'dikembalikan',
      returned: 'dikembalikan ke tahap sebelumnya',
      cancelled: 'dibatalkan',
      forwarded: 'diteruskan',
      stamped: 'dibubuhi e-Meterai',
    }[outcome];
    return {
      subject: `Telah ${verb} atas nama Bapak/Ibu: ${title}`,
      paragraphs: [
        `Permohonan "${title}" telah ${verb} oleh ${by} atas nama Bapak/Ibu.`,
        { caption: `Catatan dari ${by}:`, quote: comment },
        open(link),
      ],
    };
  },

  signature_voided: ({ title, requester, link }, { organisation }) => ({
    subject: `Tanda tangan tidak berlaku lagi: ${title}`,
    paragraphs: [
      `Bapak/Ibu telah menandatangani dokumen "${title}" atas permohonan ${requester} dari ${organisation}. Prosesnya dihentikan sebelum selesai, sehingga tanda tangan tersebut tidak berlaku lagi.`,
      'Bapak/Ibu tidak perlu melakukan apa pun. Jika tanda tangan diperlukan kembali, kami akan mengirimkan permohonan baru.',
      link && open(link),
    ],
  }),

  delegation_ended: ({ by }) => ({
    subject: 'Sebuah delegasi ditarik kembali',
    paragraphs: [
      `${by} telah menarik kembali sebuah delegasi kepada Bapak/Ibu. Bapak/Ibu tidak perlu melakukan apa pun.`,
    ],
  }),
});

export const japanese: Part = (open) => ({
  changed: ({ title, link, by, round, voidsSignature }) => ({
    subject: `【申請内容の変更のお知らせ】${title}`,
    paragraphs: [
      `ご申請の「${title}」は、${by} 様により変更されました。変更点は履歴でご確認いただけます。`,
      round &&
        {
          ended: '進行中の手続きは終了し、申請は差し戻されました。内容をご確認のうえ、再度ご申請ください。',
          restarted: '進行中の手続きは終了し、最初からやり直しとなりました。',
        }[round],
      voidsSignature ? ownSignatureVoid.ja : undefined,
      open(link),
    ],
  }),

  acted_for_you: ({ title, link, by, outcome, comment }) => {
    const verb = {
      approved: '承認',
      rejected: '却下',
      sent_back: '差し戻し',
      returned: '前段階への差し戻し',
      cancelled: '取り消し',
      forwarded: '回付',
      stamped: '電子印紙の貼付',
    }[outcome];
    return {
      subject: `【代理による${verb}のお知らせ】${title}`,
      paragraphs: [
        `「${title}」につきまして、${by} 様が代理として${verb}を行いました。`,
        { caption: `${by} 様からのコメント：`, quote: comment },
        open(link),
      ],
    };
  },

  signature_voided: ({ title, requester, link }, { organisation }) => ({
    subject: `【ご署名の無効のお知らせ】${title}`,
    paragraphs: [
      `${link ? `${requester} 様が申請された` : `${organisation}の${requester}よりお願いいたしました`}「${title}」は、完了前に手続きが中止されました。そのため、いただいたご署名は無効となりました。`,
      'ご対応は不要です。改めてご署名をお願いする場合は、別途ご連絡いたします。',
      link && open(link),
    ],
  }),

  delegation_ended: ({ by }) => ({
    subject: '【委任取り消しのお知らせ】',
    paragraphs: [`お願いしておりました委任の一件は、${by} 様により取り消されました。ご対応は不要です。`],
  }),
});
