import type { Paragraph, Wording } from './wording.ts';

type Kind = 'handoff_needs_attention' | 'linked_step_ready' | 'linked_case_complete' | 'linked_case_blocked';

/** `open` makes the button that opens the item, in this language. */
type Part = (open: (link: string) => Paragraph) => Pick<Wording['drafts'], Kind>;

export const english: Part = (open) => ({
  handoff_needs_attention: ({ title, link, product, trouble }) => ({
    subject: `A hand-off needs your attention: ${title}`,
    paragraphs: [
      {
        failed: `"${title}" could not be entered in ${product}. Please retry the hand-off, enter it by hand, or withdraw it.`,
        outcome_unknown: `It is not known whether "${title}" was entered in ${product}. Please look there before anyone enters it again.`,
        difference: `What ${product} holds for "${title}" differs from what was approved, or may have been entered twice. Please check it before any payment.`,
      }[trouble],
      open(link),
    ],
  }),

  linked_step_ready: ({ title, link, stepTitle }) => ({
    subject: `The next step is ready: ${title}`,
    paragraphs: [
      `The step "${stepTitle}" of "${title}" can now begin. Please file its request, and attach it to the step.`,
      open(link),
    ],
  }),

  linked_case_complete: ({ title, link }) => ({
    subject: `Every step is done: ${title}`,
    paragraphs: [`Every step in the plan of "${title}" is done.`, open(link)],
  }),

  linked_case_blocked: ({ title, link, stepTitle }) => ({
    subject: `A step has stopped: ${title}`,
    paragraphs: [
      `The plan of "${title}" cannot be completed, because the request for the step "${stepTitle}" was cancelled or rejected.`,
      'Please finish or cancel the case. If the work is still needed, plan it in a new case.',
      open(link),
    ],
  }),
});

export const indonesian: Part = (open) => ({
  handoff_needs_attention: ({ title, link, product, trouble }) => ({
    subject: `Serah terima perlu ditindaklanjuti: ${title}`,
    paragraphs: [
      {
        failed: `"${title}" gagal dicatat di ${product}. Mohon ulangi serah terima, catat secara manual, atau tarik kembali.`,
        outcome_unknown: `Belum diketahui apakah "${title}" sudah tercatat di ${product}. Mohon periksa di sana sebelum dicatat ulang.`,
        difference: `Data "${title}" di ${product} berbeda dari yang disetujui, atau mungkin tercatat dua kali. Mohon periksa sebelum melakukan pembayaran.`,
      }[trouble],
      open(link),
    ],
  }),

  linked_step_ready: ({ title, link, stepTitle }) => ({
    subject: `Tahap berikutnya siap dimulai: ${title}`,
    paragraphs: [
      `Tahap "${stepTitle}" pada "${title}" sudah dapat dimulai. Mohon ajukan permohonannya, lalu tautkan ke tahap tersebut.`,
      open(link),
    ],
  }),

  linked_case_complete: ({ title, link }) => ({
    subject: `Semua tahap telah selesai: ${title}`,
    paragraphs: [`Semua tahap dalam rencana "${title}" telah selesai.`, open(link)],
  }),

  linked_case_blocked: ({ title, link, stepTitle }) => ({
    subject: `Sebuah tahap terhenti: ${title}`,
    paragraphs: [
      `Rencana "${title}" tidak dapat dituntaskan karena permohonan untuk tahap "${stepTitle}" dibatalkan atau ditolak.`,
      'Mohon selesaikan atau batalkan kasus ini. Jika pekerjaannya masih diperlukan, susun rencana pada kasus baru.',
      open(link),
    ],
  }),
});

export const japanese: Part = (open) => ({
  handoff_needs_attention: ({ title, link, product, trouble }) => ({
    subject: `【引き継ぎのご確認のお願い】${title}`,
    paragraphs: [
      {
        failed: `「${title}」を ${product} に登録できませんでした。再試行、手入力での登録、または引き継ぎの取り下げをお願いいたします。`,
        outcome_unknown: `「${title}」が ${product} に登録されたかどうかが不明です。再登録の前に、必ず登録先をご確認ください。`,
        difference: `${product} に登録された「${title}」の内容が承認内容と異なるか、二重に登録された可能性があります。お支払いの前にご確認ください。`,
      }[trouble],
      open(link),
    ],
  }),

  linked_step_ready: ({ title, link, stepTitle }) => ({
    subject: `【次のステップのご案内】${title}`,
    paragraphs: [
      `「${title}」のステップ「${stepTitle}」を開始できるようになりました。申請を作成し、このステップに紐付けてください。`,
      open(link),
    ],
  }),

  linked_case_complete: ({ title, link }) => ({
    subject: `【全ステップ完了のお知らせ】${title}`,
    paragraphs: [`「${title}」の計画は、すべてのステップが完了しました。`, open(link)],
  }),

  linked_case_blocked: ({ title, link, stepTitle }) => ({
    subject: `【ステップ中止のお知らせ】${title}`,
    paragraphs: [
      `ステップ「${stepTitle}」の申請が取り消しまたは却下となったため、「${title}」の計画を完了できません。`,
      'この案件を完了するか、取り消してください。引き続き対応が必要な場合は、新しい案件で計画を作成してください。',
      open(link),
    ],
  }),
});
