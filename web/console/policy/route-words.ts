import { defineWords } from '../../shared/language/words.ts';

export const useRouteWords = defineWords('route', {
  route: { en: 'Route', id: 'Alur persetujuan', ja: '承認ルート' },
  round: { en: 'Round {{round}}', id: 'Pengajuan ke-{{round}}', ja: '{{round}} 回目の申請' },
  notYet: {
    en: 'The route is set when the request is submitted.',
    id: 'Alurnya ditetapkan saat permohonan diajukan.',
    ja: '承認ルートは申請時に決まります。',
  },
  ended: {
    en: 'This round has ended. Submitting again starts from the first stage.',
    id: 'Putaran ini sudah berakhir. Pengajuan ulang dimulai dari tahap pertama.',
    ja: 'この回付は終了しました。再申請すると最初のステップから回付されます。',
  },
  pending: { en: 'Not reached', id: 'Belum sampai', ja: '未着' },
  active: { en: 'Current stage', id: 'Tahap saat ini', ja: '現在のステップ' },
  done: { en: 'Passed', id: 'Sudah dilalui', ja: '通過' },
  skipped: { en: 'Skipped', id: 'Dilewati', ja: 'スキップ' },
  count: {
    en: '{{given}} of {{needed}} approved',
    id: '{{given}} dari {{needed}} persetujuan',
    ja: '承認 {{given}}/{{needed}}',
  },
  needs: {
    en: 'Takes {{needed}} approvals',
    id: 'Perlu {{needed}} persetujuan',
    ja: '{{needed}} 名の承認が必要',
  },
  due: { en: 'Due {{time}}', id: 'Tenggat {{time}}', ja: '期限 {{time}}' },
  recommended: { en: 'Asked first: {{name}}', id: 'Diutamakan: {{name}}', ja: '依頼先：{{name}}' },
  delegated: {
    en: '{{from}} has delegated to {{to}} until {{time}}',
    id: '{{from}} mendelegasikan kepada {{to}} sampai {{time}}',
    ja: '{{from}} さんが {{to}} さんに代理承認を依頼（{{time}} まで）',
  },
  child: { en: 'Open its request', id: 'Buka permohonannya', ja: '子の申請を開く' },
  gte: {
    en: 'Only when {{field}} is {{operand}} or more',
    id: 'Hanya jika {{field}} minimal {{operand}}',
    ja: '{{field}}が {{operand}} 以上の場合のみ',
  },
  gt: {
    en: 'Only when {{field}} is above {{operand}}',
    id: 'Hanya jika {{field}} di atas {{operand}}',
    ja: '{{field}}が {{operand}} を超える場合のみ',
  },
  lte: {
    en: 'Only when {{field}} is {{operand}} or less',
    id: 'Hanya jika {{field}} maksimal {{operand}}',
    ja: '{{field}}が {{operand}} 以下の場合のみ',
  },
  lt: {
    en: 'Only when {{field}} is below {{operand}}',
    id: 'Hanya jika {{field}} di bawah {{operand}}',
    ja: '{{field}}が {{operand}} 未満の場合のみ',
  },
  eq: {
    en: 'Only when {{field}} is {{operand}}',
    id: 'Hanya jika {{field}} adalah {{operand}}',
    ja: '{{field}}が「{{operand}}」の場合のみ',
  },
  ne: {
    en: 'Only when {{field}} is not {{operand}}',
    id: 'Hanya jika {{field}} bukan {{operand}}',
    ja: '{{field}}が「{{operand}}」以外の場合のみ',
  },
  in: {
    en: 'Only when {{field}} is one of {{operand}}',
    id: 'Hanya jika {{field}} salah satu dari {{operand}}',
    ja: '{{field}}が「{{operand}}」のいずれかの場合のみ',
  },
  present: {
    en: 'Only when {{field}} is filled in',
    id: 'Hanya jika {{field}} diisi',
    ja: '{{field}}が入力されている場合のみ',
  },
  absent: {
    en: 'Only when {{field}} is empty',
    id: 'Hanya jika {{field}} kosong',
    ja: '{{field}}が空欄の場合のみ',
  },
});
