import type { Schemas } from 'paraf/client';
import { defineWords, type Phrase } from '../../shared/language/words.ts';

export const usePermissionWords = defineWords('permissions', {
  'workflow.start': { en: 'Submit requests', id: 'Mengajukan permohonan', ja: '申請' },
  'operator.approvals': { en: 'Approve', id: 'Menyetujui', ja: '承認' },
  'workflow.custom': { en: 'Custom workflows', id: 'Alur kerja khusus', ja: 'カスタムワークフロー' },
  'workflow.design': { en: 'Design templates', id: 'Merancang templat', ja: 'テンプレート設計' },
  'meterai.affix': { en: 'Affix e-Meterai', id: 'Membubuhkan e-Meterai', ja: '電子印紙の貼付' },
  'meterai.manage': { en: 'Manage e-Meterai', id: 'Mengelola e-Meterai', ja: '電子印紙の管理' },
  'operator.admin': { en: 'Administrator', id: 'Administrator', ja: '管理者' },
} satisfies Record<Schemas['Permission'], Phrase>);

const usePermissionHints = defineWords('permissionHints', {
  'workflow.start': {
    en: 'Send their own requests for review.',
    id: 'Mengirim permohonannya untuk ditinjau.',
    ja: '自分の申請を回付できます。',
  },
  'operator.approvals': {
    en: 'Decide the steps that ask for them.',
    id: 'Memutuskan tahap yang ditujukan kepadanya.',
    ja: '自分宛てのステップを承認、却下、差し戻しできます。',
  },
  'workflow.custom': {
    en: 'Choose the steps of their own requests, and save them.',
    id: 'Menyusun dan menyimpan tahap permohonannya sendiri.',
    ja: '自分の申請のステップを組み立て、保存できます。',
  },
  'workflow.design': {
    en: 'Save workflows for everyone in a project.',
    id: 'Menyimpan alur kerja untuk semua anggota proyek.',
    ja: 'プロジェクト共通のワークフローを保存できます。',
  },
  'meterai.affix': {
    en: 'Stamp documents, which spends quota.',
    id: 'Memeteraikan dokumen, yang mengurangi kuota.',
    ja: '書類に貼付できます。残数を消費します。',
  },
  'meterai.manage': {
    en: 'Top up, read the ledger, and settle held stamps.',
    id: 'Menambah kuota, membaca buku besar, dan menyelesaikan meterai yang tertahan.',
    ja: '補充、台帳の閲覧、保留中の印紙の確定ができます。',
  },
  'operator.admin': {
    en: 'Run the directory and every project. It does not let them approve, sign or stamp.',
    id: 'Mengelola direktori dan semua proyek. Tidak termasuk menyetujui, menandatangani, atau memeteraikan.',
    ja: '社員名簿と全プロジェクトを管理します。承認、署名、貼付の権限は含みません。',
  },
} satisfies Record<Schemas['Permission'], Phrase>);

/** What a new person starts with. */
export const everydayPermissions: Schemas['Permission'][] = [
  'workflow.start',
  'operator.approvals',
  'workflow.custom',
];

const permissions: Schemas['Permission'][] = [
  ...everydayPermissions,
  'workflow.design',
  'meterai.affix',
  'meterai.manage',
  'operator.admin',
];

export function usePermissionChoices() {
  const [nameOf, hintOf] = [usePermissionWords(), usePermissionHints()];
  return permissions.map((value) => ({ value, label: nameOf(value), hint: hintOf(value) }));
}
