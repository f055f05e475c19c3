import { defineWords } from '../../../../shared/language/words.ts';

export const useStepWords = defineWords('workflow-steps', {
  approve: { en: 'Approval', id: 'Persetujuan', ja: '承認' },
  sign: { en: 'Signature', id: 'Tanda tangan', ja: '社内署名' },
  sign_external: { en: 'Outside signature', id: 'Tanda tangan pihak luar', ja: '社外署名' },
  meterai: { en: 'e-Meterai', id: 'e-Meterai', ja: 'e-Meterai' },
  work: { en: 'Task', id: 'Tugas', ja: '作業' },
  subflow: { en: 'Subflow', id: 'Subalur', ja: 'サブフロー' },

  manager: { en: 'The requester’s manager', id: 'Atasan pemohon', ja: '申請者の上長' },
  chosen: {
    en: 'A position chosen at the start',
    id: 'Jabatan yang dipilih saat memulai',
    ja: '申請時に選ぶ役職',
  },
  any_approver: { en: 'Any approver', id: 'Penyetuju mana pun', ja: 'いずれかの承認者' },
  unknown: { en: 'Not in the directory', id: 'Tidak ada di direktori', ja: '名簿にありません' },
  namedRole: { en: 'Role: {{id}}', id: 'Peran: {{id}}', ja: 'ロール：{{id}}' },
  namedGroup: { en: 'Group: {{id}}', id: 'Grup: {{id}}', ja: 'グループ：{{id}}' },
  namedCapability: { en: 'Capability: {{id}}', id: 'Keahlian: {{id}}', ja: '担当業務：{{id}}' },

  gte: { en: 'is at least', id: 'paling sedikit', ja: '以上' },
  gt: { en: 'is over', id: 'lebih dari', ja: 'より大きい' },
  lte: { en: 'is at most', id: 'paling banyak', ja: '以下' },
  lt: { en: 'is under', id: 'kurang dari', ja: '未満' },
  eq: { en: 'is', id: 'sama dengan', ja: 'と等しい' },
  ne: { en: 'is not', id: 'bukan', ja: '以外' },
  in: { en: 'is one of', id: 'salah satu dari', ja: 'のいずれか' },
  present: { en: 'is filled in', id: 'terisi', ja: '入力の有無' },
  test: {
    en: '{{field}} {{test}} {{value}}',
    id: '{{field}} {{test}} {{value}}',
    ja: '{{field}}が {{value}} {{test}}',
  },
  isFilled: { en: '{{field}} is filled in', id: '{{field}} terisi', ja: '{{field}}が入力済み' },
  isEmpty: { en: '{{field}} is empty', id: '{{field}} kosong', ja: '{{field}}が空欄' },
  onlyIf: { en: 'Only if {{conditions}}', id: 'Hanya jika {{conditions}}', ja: '条件：{{conditions}}' },

  start: { en: 'Start', id: 'Mulai', ja: '開始' },
  completed: { en: 'Finished', id: 'Selesai', ja: '完了' },
  canceled: { en: 'Cancelled', id: 'Dibatalkan', ja: '取り消し' },

  remove: { en: 'Remove {{name}}', id: 'Hapus {{name}}', ja: '{{name}}を削除' },
  moveUp: { en: 'Move {{name}} up', id: 'Naikkan {{name}}', ja: '{{name}}を上へ' },
  moveDown: { en: 'Move {{name}} down', id: 'Turunkan {{name}}', ja: '{{name}}を下へ' },
  movedTo: {
    en: '{{name}} is now {{place}} of {{count}}',
    id: '{{name}} kini urutan {{place}} dari {{count}}',
    ja: '{{name}}は{{count}}件中{{place}}番目です',
  },
});
