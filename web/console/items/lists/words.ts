import { defineWords } from '../../../shared/language/words.ts';

export const useListWords = defineWords('lists', {
  blocked: { en: 'Blocked', id: 'Terhambat', ja: '停止中' },
  failsCheck: { en: 'Check failed: {{name}}', id: 'Tidak lolos: {{name}}', ja: '不適合：{{name}}' },
  failsChecks: {
    en: '{{number}} checks failed',
    id: '{{number}} pemeriksaan tidak lolos',
    ja: '不適合 {{number}} 件',
  },
  flagged: { en: 'Flagged', id: 'Ditandai', ja: '要注意' },
  overdue: { en: 'Overdue', id: 'Terlambat', ja: '期限超過' },
  escalated: { en: 'Escalated', id: 'Dieskalasi', ja: 'エスカレーション済み' },
  failed: {
    en: 'Hand-off to {{product}} failed',
    id: 'Serah terima ke {{product}} gagal',
    ja: '{{product}} への連携に失敗',
  },
  outcome_unknown: {
    en: 'Hand-off to {{product}}: outcome unknown',
    id: 'Serah terima ke {{product}}: hasil tidak diketahui',
    ja: '{{product}} への連携が結果不明',
  },
  difference: {
    en: 'Hand-off to {{product}} differs',
    id: 'Serah terima ke {{product}} berselisih',
    ja: '{{product}} への連携に差異',
  },
  stage: {
    en: '{{name}} · {{index}} of {{count}}',
    id: '{{name}} · {{index}} dari {{count}}',
    ja: '{{name}}・{{index}}/{{count}}',
  },
  changed: { en: 'changed {{when}}', id: 'diubah {{when}}', ja: '更新：{{when}}' },
  select: { en: 'Select {{title}}', id: 'Pilih {{title}}', ja: '{{title}} を選択' },
});
