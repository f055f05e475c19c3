import { defineWords } from '../../shared/language/words.ts';

export const useIntakeWords = defineWords('intakeRules', {
  lead: {
    en: 'How filed work reaches those who do it. A request that its own requester submits skips this.',
    id: 'Cara pekerjaan yang masuk sampai kepada pelaksananya. Permohonan yang diajukan sendiri oleh pemohon tidak melalui ini.',
    ja: '受け付けた作業を担当者に渡すまでのルールです。本人が提出する申請には適用されません。',
  },
  promotion: {
    en: 'Work moves from Backlog to To do',
    id: 'Pekerjaan menjadi siap dikerjakan',
    ja: '「未着手」から「着手待ち」に移す条件',
  },
  cycle: {
    en: 'When it is in an active cycle',
    id: 'Saat masuk siklus yang aktif',
    ja: '進行中のサイクルに入ったとき',
  },
  label: {
    en: 'When it has a certain label',
    id: 'Saat diberi label tertentu',
    ja: '特定のラベルが付いたとき',
  },
  form: { en: 'When its form is filled in', id: 'Saat formulirnya lengkap', ja: '必須項目がそろったとき' },
  manual: {
    en: 'Only when an operator moves it',
    id: 'Hanya jika dipindahkan operator',
    ja: '運用担当者が移したときのみ',
  },
  labelName: { en: 'Label', id: 'Label', ja: 'ラベル' },
  dispatch: {
    en: 'Work in To do is offered',
    id: 'Pekerjaan yang siap ditawarkan',
    ja: '「着手待ち」の作業を募集する時期',
  },
  automatic: { en: 'At once', id: 'Seketika', ja: 'すぐに' },
  released: {
    en: 'Once an operator releases it',
    id: 'Setelah dirilis operator',
    ja: '運用担当者が許可してから',
  },
  limit: {
    en: 'Most work in progress at once',
    id: 'Batas pekerjaan yang berjalan bersamaan',
    ja: '同時に進める作業の上限',
  },
  limitHint: {
    en: 'Leave it empty for no limit of your own.',
    id: 'Kosongkan jika tidak perlu dibatasi.',
    ja: '制限しない場合は空欄にします。',
  },
});
