import { defineWords } from '../../shared/language/words.ts';

export const useAudienceWords = defineWords('audiences', {
  onBehalf: { en: 'for {{name}}', id: 'a.n. {{name}}', ja: '{{name}} さんの代理' },
  override: { en: 'by override', id: 'dengan pengambilalihan', ja: '代行' },
  escalation: { en: 'after escalation', id: 'setelah eskalasi', ja: 'エスカレーションによる' },
  raised: {
    en: 'as the next in line, for want of other approvers',
    id: 'sebagai jenjang di atasnya, karena penyetuju lain tidak mencukupi',
    ja: '承認者が不足したため上位者として',
  },
  handedOnBy: {
    en: 'reassigned or forwarded by {{name}}',
    id: 'dialihkan atau diteruskan oleh {{name}}',
    ja: '{{name}} さんによる担当の変更・転送',
  },
  byFallback: {
    en: 'as nobody had the stage’s role',
    id: 'karena tidak ada pemegang peran tahap ini',
    ja: '該当ロールの担当者がいないため',
  },
  openedRole: {
    en: '{{name}} (nobody has this role, so any approver)',
    id: '{{name}} (tidak ada pemegang peran ini, jadi penyetuju mana pun)',
    ja: '{{name}}（該当者がいないため、いずれかの承認者）',
  },
  addedManager: {
    en: '{{name}} (added for want of approvers)',
    id: '{{name}} (ditambahkan karena penyetuju tidak mencukupi)',
    ja: '{{name}}（承認者不足のため追加）',
  },
  anyApprover: { en: 'Any approver', id: 'Penyetuju mana pun', ja: 'いずれかの承認者' },
  inDepartment: {
    en: '{{name}} ({{department}})',
    id: '{{name}} ({{department}})',
    ja: '{{name}}（{{department}}）',
  },
  role_approver: { en: 'Approvers', id: 'Penyetuju', ja: '承認者' },
  role_finance: { en: 'Finance', id: 'Keuangan', ja: '経理' },
  role_director: { en: 'Directors', id: 'Direksi', ja: '役員' },
  role_legal: { en: 'Legal', id: 'Hukum', ja: '法務' },
  role_hr: { en: 'HR', id: 'SDM', ja: '人事' },
  'role_general-affairs': { en: 'General Affairs', id: 'Bagian umum', ja: '総務' },
  role_procurement: { en: 'Procurement', id: 'Pengadaan', ja: '購買' },
  role_auditor: { en: 'Auditors', id: 'Auditor', ja: '監査担当者' },
  role_operator: { en: 'Operators', id: 'Operator', ja: '運用担当者' },
  role_admin: { en: 'Project admins', id: 'Admin proyek', ja: 'プロジェクト管理者' },
});
