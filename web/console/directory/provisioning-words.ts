import { defineWords } from '../../shared/language/words.ts';

export const useProvisioningWords = defineWords('provisioning', {
  provisioning: { en: 'Provisioning', id: 'Penyediaan akun', ja: 'プロビジョニング' },
  lead: {
    en: 'Entra ID, Okta or another identity provider can add, change and deactivate people and groups by SCIM.',
    id: 'Entra ID, Okta, atau penyedia identitas lain dapat menambah, mengubah, dan menonaktifkan pegawai serta grup melalui SCIM.',
    ja: 'Entra ID や Okta などの ID プロバイダーから、SCIM で社員とグループの追加、変更、無効化ができます。',
  },
  address: { en: 'SCIM address', id: 'Alamat SCIM', ja: 'SCIM の URL' },
  token: { en: 'SCIM token', id: 'Token SCIM', ja: 'SCIM トークン' },
  makeToken: { en: 'Make a token', id: 'Buat token', ja: 'トークンを作成' },
  tokenHint: {
    en: 'Whoever has the token can deactivate people and choose who is in each group. Give it only to the identity provider.',
    id: 'Pemegang token dapat menonaktifkan pegawai dan menentukan anggota setiap grup. Berikan hanya kepada penyedia identitas.',
    ja: 'トークンがあれば、社員の無効化やグループのメンバーの変更ができます。ID プロバイダーにのみ設定してください。',
  },
  revokeHint: {
    en: 'The identity provider can change nothing more, so leavers are no longer deactivated. People and groups stay as they are.',
    id: 'Penyedia identitas tidak dapat mengubah apa pun lagi, sehingga pegawai yang keluar tidak lagi dinonaktifkan. Data pegawai dan grup tetap ada.',
    ja: 'ID プロバイダーからの変更ができなくなり、退職者も自動では無効になりません。社員とグループはそのまま残ります。',
  },
  groups: { en: 'Groups', id: 'Grup', ja: 'グループ' },
  found_one: { en: '{{count}} group', id: '{{count}} grup', ja: '{{count}} 件' },
  found_other: { en: '{{count}} groups', id: '{{count}} grup', ja: '{{count}} 件' },
  findGroup: { en: 'Find a group', id: 'Cari grup', ja: 'グループを検索' },
  noGroups: {
    en: 'No group has come by SCIM yet',
    id: 'Belum ada grup dari SCIM',
    ja: 'SCIM で連携されたグループはまだありません',
  },
  inPolicies: {
    en: 'Name in policies: {{name}}',
    id: 'Nama dalam kebijakan: {{name}}',
    ja: 'ポリシーでの名前: {{name}}',
  },
  projects: { en: 'Projects', id: 'Proyek', ja: 'プロジェクト' },
  projectsHint: {
    en: 'Everyone in the group is a member of these projects. Whoever leaves the group leaves them too, and loses their roles there, unless they were added by hand first.',
    id: 'Semua anggota grup menjadi anggota proyek ini. Yang keluar dari grup juga keluar dari proyek dan kehilangan perannya di sana, kecuali sebelumnya sudah ditambahkan secara manual.',
    ja: 'グループの全員がこれらのプロジェクトのメンバーになります。グループを外れると、先に手動で追加されていた場合を除き、プロジェクトからも外れ、ロールを失います。',
  },
  unfinished: {
    en: '{{name}}: unfinished. Save its projects again',
    id: '{{name}}: belum selesai. Simpan lagi proyeknya',
    ja: '{{name}}: 未完了です。もう一度保存してください',
  },
  department: { en: 'Department: {{name}}', id: 'Departemen: {{name}}', ja: '部署: {{name}}' },
  manager: { en: 'Manager: {{name}}', id: 'Atasan: {{name}}', ja: '上長: {{name}}' },
  inGroups: { en: 'Groups: {{names}}', id: 'Grup: {{names}}', ja: 'グループ: {{names}}' },
  provisionedAs: {
    en: 'From SCIM, as {{name}}',
    id: 'Dari SCIM, sebagai {{name}}',
    ja: 'SCIM で連携（{{name}}）',
  },
});
