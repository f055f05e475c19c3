import { defineWords } from '../../shared/language/words.ts';

export const usePreferenceWords = defineWords('preferences', {
  display: { en: 'Display and mail', id: 'Tampilan dan email', ja: '表示とメール' },
  languageHint: {
    en: 'For these pages and for your mail.',
    id: 'Untuk halaman ini dan email Anda.',
    ja: '画面とメールの両方に適用されます。',
  },
  mail: {
    en: 'Send me notifications by mail',
    id: 'Kirim notifikasi melalui email',
    ja: '通知をメールでも受け取る',
  },
  mailHint: {
    en: 'One-time codes and invitations are always sent.',
    id: 'Kode sekali pakai dan undangan selalu dikirim.',
    ja: 'ワンタイムコードと招待は常に送信されます。',
  },
});
