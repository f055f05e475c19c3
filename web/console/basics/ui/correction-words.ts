import { defineWords } from '../../../shared/language/words.ts';

/** For renaming, archiving and deleting, wherever they are offered. */
export const useCorrectionWords = defineWords('corrections', {
  rename: { en: 'Rename', id: 'Ganti nama', ja: '名前を変更' },
  delete: { en: 'Delete', id: 'Hapus', ja: '削除' },
  archive: { en: 'Archive', id: 'Arsipkan', ja: 'アーカイブ' },
  restore: { en: 'Restore', id: 'Pulihkan', ja: '復元' },
  archived: { en: 'Archived', id: 'Diarsipkan', ja: 'アーカイブ済み' },
  deleteUnused: {
    en: 'It is deleted for good, if nothing uses it.',
    id: 'Ini dihapus selamanya, jika tidak ada yang memakainya.',
    ja: 'どこでも使われていなければ、完全に削除します。',
  },
  deleteProject: {
    en: 'It is deleted for good, with its policy and workflows, and its ID cannot be used again. It must have no requests, members, keys or webhooks.',
    id: 'Proyek dihapus selamanya beserta kebijakan dan alur kerjanya, dan ID-nya tidak dapat dipakai lagi. Proyek tidak boleh memiliki permohonan, anggota, kunci, atau webhook.',
    ja: 'ポリシーやワークフローとともに完全に削除し、この ID は再利用できなくなります。申請、メンバー、キー、Webhook がないプロジェクトに限ります。',
  },
  archiveProject: {
    en: 'It takes no new requests, also from connected systems. Open requests go on to their end, and everything stays readable. You can restore it.',
    id: 'Proyek tidak lagi menerima permohonan baru, termasuk dari sistem yang terhubung. Permohonan yang berjalan berlanjut sampai selesai, dan semuanya tetap dapat dibaca. Anda dapat memulihkannya.',
    ja: '連携システムからのものも含め、新しい申請を受け付けなくなります。進行中の申請は最後まで進められ、内容は引き続き閲覧できます。後から復元できます。',
  },
  restoreProject: {
    en: 'It takes new requests again.',
    id: 'Proyek kembali menerima permohonan baru.',
    ja: '新しい申請の受付を再開します。',
  },
  projectIsArchived: {
    en: 'This project is archived. It takes no new requests, and its open ones go on.',
    id: 'Proyek ini diarsipkan. Permohonan baru tidak diterima, dan yang sedang berjalan tetap berlanjut.',
    ja: 'このプロジェクトはアーカイブ済みです。新しい申請はできませんが、進行中の申請は続けられます。',
  },
  archivePosition: {
    en: 'If nothing uses it, it leaves every list of positions. Past approvals keep its name, and you can restore it.',
    id: 'Jika tidak ada yang memakainya, jabatan ini hilang dari semua daftar jabatan. Persetujuan terdahulu tetap memuat namanya, dan Anda dapat memulihkannya.',
    ja: 'どこでも使われていなければ、役職の選択肢から外します。過去の承認には名前が残り、後から復元できます。',
  },
  reopen: { en: 'Mark as upcoming', id: 'Tandai sebagai mendatang', ja: '予定に戻す' },
  reopenCycle: {
    en: 'It takes requests, and can be activated again. Requests that have moved stay where they are.',
    id: 'Siklus menerima permohonan dan dapat diaktifkan lagi. Permohonan yang sudah berpindah tetap di tempatnya.',
    ja: '申請の追加や、サイクルの再開ができるようになります。すでに移動した申請はそのままです。',
  },
  deleteConversation: {
    en: 'All its messages are deleted for good.',
    id: 'Semua pesannya dihapus selamanya.',
    ja: 'すべてのメッセージを完全に削除します。',
  },
});
