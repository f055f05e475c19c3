import { defineWords } from '../../../shared/language/words.ts';

export const useSessionWords = defineWords('session', {
  welcome: { en: 'Sign in to Paraf', id: 'Masuk ke Paraf', ja: 'Paraf にサインイン' },
  lead: {
    en: 'Requests, approvals, signatures and e-Meterai, with evidence that verifies offline.',
    id: 'Permohonan, persetujuan, tanda tangan, dan e-Meterai, dengan bukti yang dapat diverifikasi secara luring.',
    ja: '申請、承認、署名、電子印紙を、オフラインで検証できる証跡とともに。',
  },
  invited: { en: 'You are invited to Paraf', id: 'Anda diundang ke Paraf', ja: 'Paraf に招待されています' },
  invitedLead: {
    en: 'Sign in with the account that you will use from now on.',
    id: 'Masuklah dengan akun yang akan Anda gunakan seterusnya.',
    ja: '今後お使いになるアカウントでサインインしてください。',
  },
  confirm: { en: 'Is this your account?', id: 'Apakah ini akun Anda?', ja: 'ご自身のアカウントですか' },
  confirmLead: {
    en: 'Whoever signs in with it will approve and sign in your name. Only an administrator can change it later.',
    id: 'Siapa pun yang masuk dengan akun ini akan menyetujui dan menandatangani atas nama Anda. Hanya administrator yang dapat menggantinya nanti.',
    ja: 'このアカウントで行う承認と署名は、あなたの名義になります。後から変更できるのは管理者だけです。',
  },
  accept: {
    en: 'Accept with this account',
    id: 'Terima dengan akun ini',
    ja: 'このアカウントで招待を受ける',
  },
  signIn: { en: 'Sign in', id: 'Masuk', ja: 'サインイン' },
  otherAccount: { en: 'Use another account', id: 'Gunakan akun lain', ja: '別のアカウントを使う' },
  verify: { en: 'Verify an evidence pack', id: 'Verifikasi paket bukti', ja: '証跡パックを検証する' },
  notSetUp: {
    en: 'Signing in is not set up. Ask your administrator to give the deployment a console client.',
    id: 'Fitur masuk belum disiapkan. Minta administrator menambahkan klien konsol pada instalasi ini.',
    ja: 'サインインが設定されていません。管理者にコンソール用クライアントの設定を依頼してください。',
  },
  failed: {
    en: 'Signing in did not finish. Please try again.',
    id: 'Proses masuk tidak selesai. Silakan coba lagi.',
    ja: 'サインインが完了しませんでした。もう一度お試しください。',
  },
  expired: {
    en: 'Your session has ended. Copy anything that you have not saved, then sign in again.',
    id: 'Sesi Anda telah berakhir. Salin yang belum tersimpan, lalu masuk kembali.',
    ja: 'セッションが終了しました。未保存の内容をコピーしてから、サインインし直してください。',
  },
});
