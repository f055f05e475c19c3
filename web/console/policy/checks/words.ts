import { defineWords } from '../../../shared/language/words.ts';

export const useCheckWords = defineWords('checks', {
  checks: { en: 'Checks', id: 'Pemeriksaan', ja: '規程チェック' },
  pass: { en: 'Passed', id: 'Lolos', ja: '適合' },
  warn: { en: 'Warning', id: 'Peringatan', ja: '注意' },
  fail: { en: 'Failed', id: 'Tidak lolos', ja: '不適合' },
  tally: {
    en: '{{passed}} of {{all}} pass',
    id: '{{passed}} dari {{all}} lolos',
    ja: '{{passed}}/{{all}} 件適合',
  },
  needsOverride: { en: 'Needs an override', id: 'Perlu pengecualian', ja: '例外承認が必要' },
  overridden: { en: 'Overridden', id: 'Dikecualikan', ja: '例外承認済み' },
  noOverride: { en: 'Cannot be overridden', id: 'Tidak dapat dikecualikan', ja: '例外承認不可' },
  secondApprover: { en: 'Second approver', id: 'Perlu penyetuju kedua', ja: '2名の承認が必要' },
  missing: { en: 'Missing: {{fields}}', id: 'Belum diisi: {{fields}}', ja: '未入力：{{fields}}' },
  unreadable: {
    en: 'Missing or unclear: {{fields}}',
    id: 'Kosong atau tidak terbaca: {{fields}}',
    ja: '未入力または読み取れません：{{fields}}',
  },
  value: { en: '{{field}}: {{value}}', id: '{{field}}: {{value}}', ja: '{{field}}：{{value}}' },
  above: {
    en: '{{field}} is {{value}}, above {{threshold}}.',
    id: '{{field}} {{value}}, di atas {{threshold}}.',
    ja: '{{field}}が {{value}} で、{{threshold}} を超えています。',
  },
  aboveInSize: {
    en: '{{field}} is {{value}}, which without its sign is above {{threshold}}.',
    id: '{{field}} {{value}}, yang tanpa tanda minus berada di atas {{threshold}}.',
    ja: '{{field}}が {{value}} で、絶対値が {{threshold}} を超えています。',
  },
  below: {
    en: '{{field}} is {{value}}, below {{threshold}}.',
    id: '{{field}} {{value}}, di bawah {{threshold}}.',
    ja: '{{field}}が {{value}} で、{{threshold}} を下回っています。',
  },
  lead: {
    en: '{{field}}: {{value}}. Days from the check: {{days}} ({{timezone}}).',
    id: '{{field}}: {{value}}. Selisih hari dari pemeriksaan: {{days}} ({{timezone}}).',
    ja: '{{field}}：{{value}}（チェック日から {{days}} 日、{{timezone}}）',
  },
  attached: {
    en: '{{attached}} attached, at least {{min}} needed.',
    id: '{{attached}} terlampir, minimal {{min}}.',
    ja: '添付 {{attached}} 件（{{min}} 件以上必要）',
  },
  phrase: {
    en: '“{{phrase}}” is in {{place}}: …{{excerpt}}…',
    id: '“{{phrase}}” ada di {{place}}: …{{excerpt}}…',
    ja: '{{place}}に「{{phrase}}」があります：…{{excerpt}}…',
  },
  draft: { en: 'the draft', id: 'draf', ja: '下書き' },
  title: { en: 'the title', id: 'judul', ja: '件名' },
  description: { en: 'the description', id: 'keterangan', ja: '説明' },
  unreadPages: {
    en: 'Pages of the draft with no text to check: {{pages}}.',
    id: 'Halaman draf tanpa teks yang dapat diperiksa: {{pages}}.',
    ja: '下書きのうち {{pages}} ページは文字がなく、チェックできていません。',
  },
  duplicate: {
    en: 'An earlier request has the same {{fields}}.',
    id: 'Permohonan sebelumnya memiliki {{fields}} yang sama.',
    ja: '{{fields}}が同じ申請がすでにあります。',
  },
  catchingUp: {
    en: 'Earlier requests are still being compared by {{fields}}. This clears by itself: try again in a few minutes.',
    id: 'Permohonan sebelumnya masih dibandingkan menurut {{fields}}. Ini selesai sendiri: coba lagi beberapa menit lagi.',
    ja: '過去の申請と{{fields}}を照合しています。自動で完了しますので、数分後にもう一度お試しください。',
  },
  someUncompared: {
    en: 'No duplicate is known, but some earlier requests could not be compared.',
    id: 'Tidak ada duplikat yang diketahui, tetapi sebagian permohonan sebelumnya tidak dapat dibandingkan.',
    ja: '重複は見つかっていませんが、照合できなかった過去の申請があります。',
  },
  duty: { en: 'Duty owed: {{amount}}', id: 'Bea terutang: {{amount}}', ja: '印紙税額：{{amount}}' },
  currency: {
    en: '{{field}} is in {{currency}}, and the project counts in {{expected}}.',
    id: '{{field}} dalam {{currency}}, sedangkan proyek memakai {{expected}}.',
    ja: '{{field}}の通貨が {{currency}} です（プロジェクトの通貨は {{expected}}）。',
  },
  department: {
    en: '{{field}} is {{value}}, and the requester is in {{departments}}.',
    id: '{{field}} diisi {{value}}, sedangkan pemohon berada di {{departments}}.',
    ja: '{{field}}は「{{value}}」ですが、申請者の所属は「{{departments}}」です。',
  },
});
