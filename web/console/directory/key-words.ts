import type { Schemas } from 'paraf/client';
import { defineWords, type Phrase } from '../../shared/language/words.ts';

export const useKeyWords = defineWords('apiKeys', {
  lead: {
    en: 'A key lets another system file requests here. No key can approve, sign or stamp.',
    id: 'Dengan kunci, sistem lain dapat membuat permohonan di sini. Kunci tidak dapat menyetujui, menandatangani, atau memeteraikan.',
    ja: '外部システムが申請を登録するためのキーです。承認、署名、印紙の貼付はできません。',
  },
  add: { en: 'Make a key', id: 'Buat kunci', ja: 'キーを作成' },
  make: { en: 'Make it', id: 'Buat', ja: '作成' },
  empty: { en: 'No keys yet', id: 'Belum ada kunci', ja: 'キーがありません' },
  nameHint: {
    en: 'The history shows it, so name the system: ERP, Web shop',
    id: 'Tampil di riwayat, jadi pakai nama sistemnya: ERP, Toko daring',
    ja: '履歴に表示されます。システム名を付けてください（例：会計システム）',
  },
  scopes: {
    en: 'Besides filing, it may',
    id: 'Selain mendaftarkan, kunci ini boleh',
    ja: '登録のほかに許可する操作',
  },
  products: {
    en: 'Systems that it reports for',
    id: 'Sistem yang dilaporkannya',
    ja: '報告の対象となる連携先',
  },
  productsHint: {
    en: 'As hand-offs name them, with commas between: erp, bank. The key sees no other system’s hand-offs.',
    id: 'Sesuai nama pada serah terima, dipisahkan koma: erp, bank. Kunci tidak melihat serah terima sistem lain.',
    ja: '連携で使う名前をカンマ区切りで入力します（例：erp, bank）。ほかのシステムへの連携は見えません。',
  },
  allProducts: {
    en: 'Reaches every system’s hand-offs',
    id: 'Menjangkau serah terima semua sistem',
    ja: 'すべてのシステムへの連携が対象',
  },
  reaches: {
    en: 'Reaches only hand-offs to {{names}}',
    id: 'Hanya menjangkau serah terima ke {{names}}',
    ja: '{{names}} への連携のみが対象',
  },
  agent: { en: 'Agent', id: 'Agen', ja: 'エージェント' },
  agentHint: {
    en: 'The key then takes the work that this agent is offered.',
    id: 'Kunci ini akan mengambil pekerjaan yang ditawarkan kepada agen tersebut.',
    ja: 'このエージェント宛ての作業を引き受けられるようになります。',
  },
  lastDay: { en: 'Valid through', id: 'Berlaku sampai', ja: '有効期限' },
  issuer: {
    en: 'You will count as the requester of what it files, and cannot approve that, unless it files in a member’s name.',
    id: 'Anda dianggap sebagai pemohon atas yang didaftarkannya dan tidak dapat menyetujuinya, kecuali didaftarkan atas nama anggota.',
    ja: 'メンバー名義の場合を除き、このキーによる申請はあなたの申請として扱われ、ご自身では承認できません。',
  },
  token: { en: 'Token', id: 'Token', ja: 'トークン' },
  made: {
    en: 'Made by {{name}} on {{at}}',
    id: 'Dibuat oleh {{name}} pada {{at}}',
    ja: '{{at}} に {{name}} が作成',
  },
  expires: { en: 'Expires {{at}}', id: 'Berakhir {{at}}', ja: '期限 {{at}}' },
  expired: { en: 'Expired', id: 'Kedaluwarsa', ja: '期限切れ' },
  revoked: { en: 'Revoked', id: 'Dicabut', ja: '失効済み' },
  stopped: { en: 'Stopped', id: 'Dihentikan', ja: '停止中' },
  issuerLeft: {
    en: '{{name}}, who issued its token, was deactivated or left the project. Renew the token to use the key again.',
    id: '{{name}}, penerbit tokennya, dinonaktifkan atau keluar dari proyek. Perbarui token agar kunci dapat dipakai lagi.',
    ja: 'トークンを発行した {{name}} さんが無効になったか、プロジェクトから外れました。再び使うには、トークンを再発行してください。',
  },
  issuedBy: { en: 'Token held by {{name}}', id: 'Token dipegang {{name}}', ja: 'トークンの管理者：{{name}}' },
  keep: { en: 'Keep the old token', id: 'Pertahankan token lama', ja: '今のトークンを使い続ける' },
  keepHint: {
    en: 'It works again, also for anyone who kept a copy. You become its issuer, and cannot approve what it files. Your choice goes in the audit log.',
    id: 'Token berlaku kembali, juga bagi yang menyimpan salinannya. Anda menjadi penerbitnya dan tidak dapat menyetujui yang didaftarkannya. Pilihan ini dicatat dalam log audit.',
    ja: 'トークンが再び有効になり、控えを持つ方も使えます。あなたが発行者となり、このキーによる申請は承認できません。この操作は監査ログに記録されます。',
  },
  rotate: { en: 'Renew the token', id: 'Perbarui token', ja: 'トークンを再発行' },
  revoke: { en: 'Revoke', id: 'Cabut', ja: '失効させる' },
  revokeHint: {
    en: 'Whatever uses this key stops working at once. It cannot be undone.',
    id: 'Semua yang memakai kunci ini langsung berhenti. Tidak dapat dibatalkan.',
    ja: 'このキーを使うシステムは、ただちに接続できなくなります。元に戻せません。',
  },
});

export const useScopeWords = defineWords('scopes', {
  'workflow.start': { en: 'Submit requests', id: 'Mengajukan permohonan', ja: '申請の提出' },
  'items.read_all': { en: 'Read all requests', id: 'Membaca semua permohonan', ja: 'すべての申請の閲覧' },
  'items.on_behalf': {
    en: 'File in a member’s name',
    id: 'Mendaftarkan atas nama anggota',
    ja: 'メンバー名義での登録',
  },
  'handoffs.report': { en: 'Report on hand-offs', id: 'Melaporkan serah terima', ja: 'システム連携の報告' },
} satisfies Record<Schemas['KeyScope'], Phrase>);
