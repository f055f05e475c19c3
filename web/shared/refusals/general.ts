import type { RefusalPhrases } from './phrases.ts';

/** Signing in, administration, and whatever any screen may meet. */
export const generalRefusals = {
  invalid_request: {
    en: 'Some of what you entered cannot be accepted. Correct it, and try again.',
    id: 'Ada isian yang tidak dapat diterima. Perbaiki, lalu coba lagi.',
    ja: '入力内容に誤りがあります。修正して、やり直してください。',
  },
  unauthenticated: {
    en: 'Your sign-in or link is no longer valid. Sign in again, or open the link in the latest mail.',
    id: 'Sesi atau tautan Anda sudah tidak berlaku. Masuk kembali, atau buka tautan di email terbaru.',
    ja: 'サインインまたはリンクが無効です。サインインし直すか、最新のメールのリンクを開いてください。',
  },
  unknown_person: {
    en: 'Paraf does not know this account, or it has been deactivated. Open the link in your invitation, or ask an administrator for one.',
    id: 'Akun ini belum terdaftar di Paraf atau telah dinonaktifkan. Buka tautan di undangan Anda, atau minta undangan kepada administrator.',
    ja: 'このアカウントは未登録か、無効になっています。招待メールのリンクを開くか、管理者に招待をご依頼ください。',
  },
  not_authorised: {
    en: 'You are not allowed to do this. If your work needs it, ask an administrator.',
    id: 'Anda tidak berwenang melakukan ini. Jika pekerjaan Anda memerlukannya, hubungi administrator.',
    ja: 'この操作を行う権限がありません。業務に必要な場合は、管理者にご相談ください。',
  },
  not_a_person: {
    en: 'Only a person may do this. Sign in with your own account.',
    id: 'Ini hanya boleh dilakukan oleh orang, bukan sistem. Masuk dengan akun Anda sendiri.',
    ja: 'この操作はご本人のみ行えます。ご自身のアカウントでサインインしてください。',
  },
  not_found: {
    en: 'This does not exist, or you may not see it. Check the link, or ask whoever sent it.',
    id: 'Data ini tidak ada, atau Anda tidak berhak melihatnya. Periksa tautannya, atau tanyakan kepada pengirimnya.',
    ja: '対象が存在しないか、閲覧する権限がありません。リンクを確認するか、送信者にお問い合わせください。',
  },
  notification_not_found: {
    en: 'This notification is no longer there. Reload the page.',
    id: 'Notifikasi ini sudah tidak ada. Muat ulang halaman.',
    ja: 'この通知は見つかりません。ページを再読み込みしてください。',
  },
  method_not_allowed: {
    en: 'This page is out of date. Reload it, and try again.',
    id: 'Halaman ini sudah usang. Muat ulang, lalu coba lagi.',
    ja: '画面が古くなっています。再読み込みして、やり直してください。',
  },
  already_exists: {
    en: 'This ID, email address or reference is already in use. Look for the existing entry, or give another.',
    id: 'ID, alamat email, atau referensi ini sudah dipakai. Cari data yang sudah ada, atau gunakan yang lain.',
    ja: 'この ID、メールアドレス、または参照番号は登録済みです。既存の登録を確認するか、別の値を入力してください。',
  },
  name_taken: {
    en: 'This name is taken, or differs from another only in capitals, width or spaces. Give another name.',
    id: 'Nama ini sudah dipakai, atau hanya berbeda huruf besar, lebar huruf, atau spasi dari nama lain. Gunakan nama lain.',
    ja: '同じ名前（大文字・小文字、全角・半角、空白の違いのみを含む）がすでにあります。別の名前にしてください。',
  },
  in_use: {
    en: 'This is still in use. Change what uses it, and try again.',
    id: 'Ini masih dipakai. Ubah dahulu yang memakainya, lalu coba lagi.',
    ja: 'まだ使われています。使用している箇所を変更してから、やり直してください。',
  },
  kept_for_history: {
    en: 'The records may refer to this, so it cannot be deleted. Archive it instead.',
    id: 'Riwayat mungkin merujuk ke sini, jadi tidak dapat dihapus. Arsipkan saja.',
    ja: '記録から参照されている可能性があるため、削除できません。代わりにアーカイブしてください。',
  },
  currency_fixed: {
    en: 'The project has requests, so its currency can no longer be changed.',
    id: 'Proyek ini sudah memiliki permohonan, jadi mata uangnya tidak dapat diubah lagi.',
    ja: 'すでに申請があるため、通貨は変更できません。',
  },
  project_archived: {
    en: 'This project is archived, and takes no new requests. Use another project, or ask its admin to restore it.',
    id: 'Proyek ini diarsipkan dan tidak menerima permohonan baru. Gunakan proyek lain, atau minta adminnya memulihkannya.',
    ja: 'このプロジェクトはアーカイブ済みのため、新しい申請はできません。別のプロジェクトを使うか、管理者に復元をご依頼ください。',
  },
  already_bound: {
    en: 'This person has already joined, or the account belongs to someone else. Sign in with the account used before, or ask an administrator.',
    id: 'Orang ini sudah bergabung, atau akunnya milik orang lain. Masuk dengan akun yang dipakai sebelumnya, atau hubungi administrator.',
    ja: 'すでに登録が完了しているか、別の方のアカウントです。以前のアカウントでサインインするか、管理者にご相談ください。',
  },
  member_by_group: {
    en: 'A group makes this person a member. Take them out of the group at your identity provider.',
    id: 'Orang ini menjadi anggota melalui grup. Keluarkan dari grup tersebut di penyedia identitas Anda.',
    ja: 'この方はグループを通じてメンバーになっています。ID プロバイダーでグループから外してください。',
  },
  own_access: {
    en: 'You cannot deactivate yourself, unbind your own account or give up being an administrator. Ask another administrator to do it.',
    id: 'Anda tidak dapat menonaktifkan diri sendiri, melepas tautan akun sendiri, atau melepas hak administrator Anda. Minta administrator lain melakukannya.',
    ja: 'ご自身の無効化、アカウントの紐付け解除、管理者権限の解除はできません。別の管理者にご依頼ください。',
  },
  stale_revision: {
    en: 'This has changed since you opened it, so nothing was done. Read the latest version, then try again.',
    id: 'Isinya berubah sejak Anda membukanya, jadi tindakan Anda belum diproses. Baca versi terbaru, lalu coba lagi.',
    ja: '開いた後に内容が変更されたため、処理していません。最新の内容を確認してから、やり直してください。',
  },
  key_revoked: {
    en: 'This API key has been revoked. Make a new one.',
    id: 'Kunci API ini telah dicabut. Buat kunci baru.',
    ja: 'この API キーは失効しています。新しいキーを作成してください。',
  },
  webhook_disabled: {
    en: 'This webhook is turned off. Turn it on first.',
    id: 'Webhook ini nonaktif. Aktifkan terlebih dahulu.',
    ja: 'この Webhook は無効です。先に有効にしてください。',
  },
  policy_invalid: {
    en: 'The policy has faults, and was not saved. Correct the lines that are named, and save again.',
    id: 'Kebijakan mengandung kesalahan dan belum disimpan. Perbaiki baris yang disebutkan, lalu simpan lagi.',
    ja: 'ポリシーに誤りがあるため、保存していません。示された行を修正して、保存し直してください。',
  },
  too_large: {
    en: 'This is too large to send. Make the file smaller, or the text shorter.',
    id: 'Ukurannya terlalu besar untuk dikirim. Perkecil berkas atau persingkat teksnya.',
    ja: 'サイズが大きすぎて送信できません。ファイルを小さくするか、文章を短くしてください。',
  },
  limit_exceeded: {
    en: 'This would go over a limit. Choose fewer, or remove what is no longer needed.',
    id: 'Ini akan melampaui batas. Kurangi pilihan Anda, atau hapus yang tidak diperlukan lagi.',
    ja: '上限を超えています。対象を減らすか、不要なものを削除してください。',
  },
  idempotency_key_reused: {
    en: 'This was mixed up with something sent earlier. Reload the page, and look whether it was saved before you try again.',
    id: 'Kiriman ini tertukar dengan kiriman sebelumnya. Muat ulang halaman, dan periksa apakah sudah tersimpan sebelum mencoba lagi.',
    ja: '以前の送信と重複しています。ページを再読み込みし、保存されているかを確認してからやり直してください。',
  },
  internal_error: {
    en: 'Something went wrong in Paraf. Look whether your change was saved before you try again. If it goes on, give an operator the reference under Details.',
    id: 'Terjadi gangguan di Paraf. Periksa apakah perubahan Anda tersimpan sebelum mencoba lagi. Jika berlanjut, sampaikan referensi di Rincian kepada operator.',
    ja: 'Paraf で障害が発生しました。変更が反映されているかを確認してから、やり直してください。解消しない場合は、「詳細」の参照番号を運用担当者にお伝えください。',
  },
  busy: {
    en: 'Paraf is busy, and nothing was changed. Try again in a moment.',
    id: 'Paraf sedang sibuk, dan tidak ada yang berubah. Coba lagi sebentar lagi.',
    ja: '混み合っているため、処理していません。少し待ってから、やり直してください。',
  },
  'workflow.custom.disabled': {
    en: 'An administrator has turned off custom workflows, or saving them. Use a template instead.',
    id: 'Administrator menonaktifkan alur kerja khusus atau penyimpanannya. Gunakan templat.',
    ja: 'カスタムワークフローの利用または保存が、管理者により停止されています。テンプレートをご利用ください。',
  },
  module_disabled: {
    en: 'Signing and stamping are turned off. Choose a workflow without them, or ask an administrator.',
    id: 'Tanda tangan dan e-Meterai sedang dinonaktifkan. Pilih alur kerja tanpa keduanya, atau hubungi administrator.',
    ja: '署名と電子印紙の機能が停止されています。これらを含まないワークフローを選ぶか、管理者にご相談ください。',
  },
  definition_archived: {
    en: 'This workflow has been archived. Choose another.',
    id: 'Alur kerja ini telah diarsipkan. Pilih yang lain.',
    ja: 'このワークフローはアーカイブされています。別のものを選んでください。',
  },
} satisfies Partial<RefusalPhrases>;
