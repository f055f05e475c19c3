import { defineWords } from '../../shared/language/words.ts';

export const useEnvelopeWords = defineWords('envelope', {
  sending: {
    en: 'Sending the document to the certified provider',
    id: 'Mengirim dokumen ke PSrE',
    ja: '認証事業者に文書を送信しています',
  },
  waiting: {
    en: 'Waiting for signatures at the certified provider',
    id: 'Menunggu tanda tangan di PSrE',
    ja: '認証事業者での署名を待っています',
  },
  howToSign: {
    en: 'The provider emails each signer in turn, and checks who they are. The signatures show here once everyone has signed.',
    id: 'PSrE mengirim email kepada tiap penanda tangan secara bergiliran dan memverifikasi identitasnya. Tanda tangan tampil di sini setelah semua pihak menandatangani.',
    ja: '事業者が署名者に順番にメールを送り、本人確認を行います。全員の署名がそろうと、ここに反映されます。',
  },
  signers: { en: 'Signers, in order', id: 'Urutan penanda tangan', ja: '署名の順序' },
  sentAt: { en: 'Sent', id: 'Dikirim', ja: '送信日時' },
  reference: { en: 'Provider’s reference', id: 'Referensi PSrE', ja: '事業者の管理番号' },
  expiresAt: { en: 'Sign by', id: 'Batas waktu', ja: '署名期限' },
  retryTitle: { en: 'Send to the provider again', id: 'Kirim ulang ke PSrE', ja: '認証事業者に再送信' },
  retry: { en: 'Send again', id: 'Kirim ulang', ja: '再送信する' },
  retryHint: {
    en: 'Every signer gets a new request, also those who have signed. The provider may charge for it.',
    id: 'Semua penanda tangan menerima permintaan baru, termasuk yang sudah menandatangani. PSrE dapat mengenakan biaya.',
    ja: '署名済みの方を含む全員に、新しい依頼が届きます。事業者の料金がかかる場合があります。',
  },
  lookFirst: {
    en: "First look in the provider's account for a document with this in its name, and void it if it is there.",
    id: 'Cari dahulu di akun PSrE dokumen yang namanya memuat kode ini, dan batalkan jika ada.',
    ja: '先に事業者の管理画面で、名前に次の文字列を含む文書を探し、あれば取り消してください。',
  },
  found: { en: 'What you found there', id: 'Hasil pemeriksaan Anda', ja: '確認した結果' },
});
