import { defineWords } from '../../shared/language/words.ts';

export const useMemberWords = defineWords('members', {
  lead: {
    en: 'Only members file requests here, and act on them.',
    id: 'Hanya anggota yang dapat membuat dan menangani permohonan di sini.',
    ja: '申請や承認ができるのは、メンバーだけです。',
  },
  list: { en: 'Members', id: 'Anggota', ja: 'メンバー' },
  add: { en: 'Add a member', id: 'Tambah anggota', ja: 'メンバーを追加' },
  empty: { en: 'No members yet', id: 'Belum ada anggota', ja: 'メンバーがいません' },
  find: {
    en: 'Find by name, email, role or department',
    id: 'Cari nama, email, peran, atau departemen',
    ja: '名前、メール、ロール、部署で検索',
  },
  fromPolicy: {
    en: 'The policy gives further roles and departments, under “access”. They are not shown here.',
    id: 'Kebijakan memberikan peran dan departemen tambahan di bagian “access”, yang tidak ditampilkan di sini.',
    ja: 'ポリシーの「access」で追加されるロールと部署は、ここには表示されません。',
  },
  person: { en: 'Person', id: 'Pegawai', ja: '社員' },
  roles: { en: 'Roles', id: 'Peran', ja: 'ロール' },
  approver: { en: 'Approver', id: 'Penyetuju', ja: '承認者' },
  approverHint: {
    en: 'Decides the steps that ask for this role or for “any approver”, such as a request with no route. Members without it do not.',
    id: 'Memutuskan tahap yang meminta peran ini atau “penyetuju mana pun”, misalnya permohonan tanpa rute. Anggota tanpa peran ini tidak dapat.',
    ja: 'このロール宛てと「いずれかの承認者」宛てのステップ（ルートのない申請など）を判断します。このロールのないメンバーは対象外です。',
  },
  operator: { en: 'Operator', id: 'Operator', ja: '運用担当者' },
  operatorHint: {
    en: 'Sees and manages all requests, and is told of blocked ones.',
    id: 'Melihat dan mengelola semua permohonan, dan diberi tahu jika ada yang terhambat.',
    ja: 'すべての申請を閲覧・管理し、停止した申請の通知を受けます。',
  },
  admin: { en: 'Project admin', id: 'Admin proyek', ja: 'プロジェクト管理者' },
  adminHint: {
    en: 'An operator who also runs members, the policy, keys and webhooks.',
    id: 'Operator yang juga mengelola anggota, kebijakan, kunci, dan webhook.',
    ja: '運用担当者の権限に加え、メンバー、ポリシー、キー、Webhook を管理します。',
  },
  auditor: { en: 'Auditor', id: 'Auditor', ja: '監査担当者' },
  auditorHint: {
    en: 'Reads all requests and the audit log, and changes nothing.',
    id: 'Membaca semua permohonan dan log audit, tanpa dapat mengubahnya.',
    ja: 'すべての申請と監査ログを閲覧します。変更はできません。',
  },
  inRoutes: {
    en: 'A route asks for it.',
    id: 'Diminta oleh suatu rute.',
    ja: '承認ルートで指定されています。',
  },
  reads: {
    en: 'Reads the requests of: {{queues}}',
    id: 'Membaca permohonan di: {{queues}}',
    ja: '閲覧できる申請：{{queues}}',
  },
  noApprover: {
    en: 'This project has no approver',
    id: 'Proyek ini belum memiliki penyetuju',
    ja: 'このプロジェクトには承認者がいません',
  },
  noApproverHint: {
    en: 'A request with no route goes only to its requester’s managers, and cannot be submitted without one. Give the role Approver to an active member who has the permission to approve.',
    id: 'Permohonan tanpa rute hanya ditujukan kepada atasan pemohon, dan tidak dapat diajukan jika atasannya tidak ada. Berikan peran Penyetuju kepada anggota aktif yang berizin menyetujui.',
    ja: 'ルートのない申請は申請者の上長にのみ回付され、上長がいなければ申請できません。承認権限のある有効なメンバーに「承認者」ロールを付与してください。',
  },
  otherRoles: { en: 'Further roles', id: 'Peran lain', ja: 'その他のロール' },
  otherRolesHint: {
    en: 'As the policy spells them, with commas between: finance, legal',
    id: 'Sesuai ejaan di kebijakan, dipisahkan koma: finance, legal',
    ja: 'ポリシーと同じ表記で、カンマ区切り（例：finance, legal）',
  },
  departments: { en: 'Departments', id: 'Departemen', ja: '部署' },
  departmentsHint: {
    en: 'For steps that ask for a department’s approver: Sales, Finance',
    id: 'Untuk tahap yang meminta penyetuju suatu departemen: Penjualan, Keuangan',
    ja: '部署の承認者宛てのステップに使います（例：営業、人事）',
  },
  capabilities: { en: 'Capabilities', id: 'Kemampuan', ja: 'スキル' },
  capabilitiesHint: {
    en: 'The kinds of work that they are offered: data-entry, translation',
    id: 'Jenis pekerjaan yang ditawarkan kepadanya: data-entry, translation',
    ja: '引き受けられる作業の種類です（例：data-entry, translation）',
  },
  remove: { en: 'Remove from the project', id: 'Keluarkan dari proyek', ja: 'プロジェクトから外す' },
  removeHint: {
    en: 'They can no longer open its requests, and the API keys and webhooks that they set up stop. A request that only they could handle is blocked until someone else can.',
    id: 'Ia tidak dapat lagi membuka permohonan proyek ini, dan kunci API serta webhook yang dibuatnya berhenti. Permohonan yang hanya dapat ditanganinya akan terhambat sampai ada pengganti.',
    ja: '申請を開けなくなり、この方が設定した API キーと Webhook は停止します。この方しか対応できない申請は、後任が決まるまで停止します。',
  },
});
