import { defineWords } from '../../shared/language/words.ts';

export const useStampWords = defineWords('stamp', {
  title: {
    en: 'Affix e-Meterai: {{title}}',
    id: 'Bubuhkan e-Meterai: {{title}}',
    ja: 'e-Meterai の貼付：{{title}}',
  },
  declaration: {
    en: 'Declaration to the tax office',
    id: 'Data untuk Ditjen Pajak',
    ja: '税務当局への申告内容',
  },
  declarationHint: {
    en: 'What you leave empty comes from the request and the project’s policy. You see it all before anything is bought.',
    id: 'Isian yang kosong diambil dari permohonan dan kebijakan proyek. Semuanya ditampilkan sebelum kuota dipakai.',
    ja: '空欄は申請の内容とプロジェクトのポリシーから補われます。購入の前に、すべて確認できます。',
  },
  fromRequest: { en: 'From the request', id: 'Dari permohonan', ja: '申請の内容を使う' },
  documentType: { en: 'Document type', id: 'Jenis dokumen', ja: '文書の種類' },
  typeDiffers: {
    en: 'The project’s policy gives this document another type: “{{type}}”. What is declared cannot be corrected later, so check it.',
    id: 'Kebijakan proyek menetapkan jenis lain untuk dokumen ini: “{{type}}”. Yang sudah dilaporkan tidak dapat diralat, jadi periksa kembali.',
    ja: 'プロジェクトのポリシーでは、この文書の種類は「{{type}}」です。申告は後から訂正できないため、ご確認ください。',
  },
  documentNumber: { en: 'Document number', id: 'Nomor dokumen', ja: '文書番号' },
  documentDate: { en: 'Document date', id: 'Tanggal dokumen', ja: '文書の日付' },
  type2: {
    en: 'Deed, security or other',
    id: 'Akta, surat berharga, atau lainnya',
    ja: '公正証書・有価証券・その他',
  },
  type3: { en: 'Agreement or statement', id: 'Surat perjanjian atau pernyataan', ja: '契約書・陳述書' },
  type4a: { en: 'Receipt', id: 'Tanda terima uang', ja: '領収書' },
  type4b: { en: 'Debt settlement', id: 'Pelunasan utang', ja: '債務の弁済書' },
  review: { en: 'Review the stamp', id: 'Tinjau meterai', ja: '内容を確認する' },
  confirmTitle: { en: 'Check, then confirm', id: 'Periksa, lalu konfirmasi', ja: '確認して確定' },
  page: { en: 'Page', id: 'Halaman', ja: 'ページ' },
  left: { en: 'Stamps left', id: 'Sisa kuota', ja: '印紙の残数' },
  numberIsId: {
    en: 'The request has no document number, so its id is declared. To give one, go back.',
    id: 'Permohonan ini tidak memiliki nomor dokumen, jadi ID-nya yang dilaporkan. Kembali untuk mengisi nomornya.',
    ja: '文書番号がないため、申請の ID を申告します。番号を入力するには戻ってください。',
  },
  usesOne: {
    en: 'Confirming uses one stamp. It cannot be undone, and the declaration cannot be corrected.',
    id: 'Konfirmasi memakai satu meterai. Tindakan ini tidak dapat dibatalkan dan datanya tidak dapat diperbaiki.',
    ja: '確定すると印紙を 1 枚使います。取り消しや申告内容の訂正はできません。',
  },
  dateDiffers: {
    en: 'This serial was bought for a document dated {{date}}. The provider keeps that date.',
    id: 'Nomor seri ini dibeli untuk dokumen bertanggal {{date}}. Penyedia tetap mencatat tanggal tersebut.',
    ja: 'このシリアル番号は {{date}} 付の文書用に購入されたものです。事業者側の記録はその日付のままになります。',
  },
  dateUnknown: {
    en: 'This serial was bought for an earlier document. The provider keeps that document’s date.',
    id: 'Nomor seri ini dibeli untuk dokumen sebelumnya. Penyedia tetap mencatat tanggal dokumen tersebut.',
    ja: 'このシリアル番号は以前の文書用に購入されたものです。事業者側の記録はその文書の日付のままになります。',
  },
  usesUnused: {
    en: 'Confirming uses a serial that is already paid for. It cannot be undone, and the declaration cannot be corrected.',
    id: 'Konfirmasi memakai nomor seri yang sudah dibayar. Tindakan ini tidak dapat dibatalkan dan datanya tidak dapat diperbaiki.',
    ja: '確定すると支払い済みのシリアル番号を使います。取り消しや申告内容の訂正はできません。',
  },
  confirm: { en: 'Confirm and use one stamp', id: 'Konfirmasi, pakai satu meterai', ja: '確定して 1 枚使う' },
  underWay: {
    en: 'The provider is stamping the document…',
    id: 'Penyedia sedang membubuhkan meterai…',
    ja: '印紙を貼付しています…',
  },
  underWayHint: {
    en: 'It goes on if you close this. The outcome is shown on the request.',
    id: 'Proses tetap berjalan jika jendela ini ditutup. Hasilnya ditampilkan pada permohonan.',
    ja: 'この画面を閉じても処理は続きます。結果は申請の画面に表示されます。',
  },
  stamped: { en: 'The document is stamped', id: 'Dokumen telah bermeterai', ja: '印紙を貼付しました' },
  notStamped: {
    en: "No stamp was affixed. The request's history says why.",
    id: 'Meterai tidak dibubuhkan. Alasannya ada di riwayat permohonan.',
    ja: '印紙は貼付されませんでした。理由は申請の履歴をご覧ください。',
  },
  serial: { en: 'Serial', id: 'Nomor seri', ja: 'シリアル番号' },
  settle: { en: 'Settle the stamp', id: 'Selesaikan meterai', ja: '印紙の保留を解消' },
  settled: {
    en: 'Your decision is recorded.',
    id: 'Keputusan Anda telah dicatat.',
    ja: '対応を記録しました。',
  },
  unknownLead: {
    en: 'The provider did not answer, so it may have charged for a stamp. No other is bought until you decide.',
    id: 'Penyedia tidak menjawab, jadi kuota mungkin sudah terpotong. Tidak ada pembelian lain sampai Anda memutuskan.',
    ja: '事業者から応答がなく、課金された可能性があります。判断が済むまで、次の印紙は購入されません。',
  },
  stalledLead: {
    en: 'A serial was bought, but no sound stamped file came back. No other is bought until you decide.',
    id: 'Nomor seri sudah dibeli, tetapi berkas bermeterai yang utuh tidak diterima. Tidak ada pembelian lain sampai Anda memutuskan.',
    ja: 'シリアル番号は購入済みですが、正常な貼付済みファイルが届いていません。判断が済むまで、次の印紙は購入されません。',
  },
  askingProvider: {
    en: 'Asking the provider for its figures…',
    id: 'Meminta data dari penyedia…',
    ja: '事業者に照会しています…',
  },
  providerSilent: {
    en: "The provider's figures could not be read. Look at its own records before you decide.",
    id: 'Data penyedia tidak dapat dibaca. Periksa catatan di penyedia sebelum memutuskan.',
    ja: '事業者の残高を取得できませんでした。事業者側の記録を確認してから判断してください。',
  },
  noSuggestion: {
    en: "The provider's figures do not decide this. Look for the document's number in its own records.",
    id: 'Data penyedia belum cukup untuk memastikan. Cari nomor dokumen ini di catatan penyedia.',
    ja: '残高だけでは判断できません。事業者側の記録で文書番号を確認してください。',
  },
  suggested: { en: "Fits the provider's figures", id: 'Sesuai data penyedia', ja: '事業者の残高と一致' },
  outcome: { en: 'Decision', id: 'Keputusan', ja: '対応' },
  release: { en: 'Release the unit', id: 'Kembalikan ke kuota', ja: '残数に戻す' },
  releaseHint: {
    en: 'The provider charged nothing.',
    id: 'Penyedia tidak memotong kuota.',
    ja: '課金されていない場合に選びます。',
  },
  write_off: { en: 'Write it off', id: 'Hapus buku', ja: '損失として処理する' },
  write_offHint: {
    en: 'It was charged and cannot be used. Stamping again takes another.',
    id: 'Sudah terpotong dan tidak dapat dipakai. Pembubuhan ulang memakai meterai lain.',
    ja: '課金済みで使えない場合に選びます。貼り直しには別の 1 枚が必要です。',
  },
  retry: {
    en: 'Try again with this serial',
    id: 'Coba lagi dengan nomor seri ini',
    ja: '同じシリアル番号で再試行する',
  },
  retryHint: {
    en: 'Nothing more is bought.',
    id: 'Tidak ada pembelian baru.',
    ja: '追加の購入はありません。',
  },
  set_aside: {
    en: 'Keep the serial for the next stamp',
    id: 'Simpan nomor seri untuk meterai berikutnya',
    ja: 'シリアル番号を次回に回す',
  },
  set_asideHint: {
    en: 'Only if it is on no document.',
    id: 'Hanya jika belum dibubuhkan pada dokumen mana pun.',
    ja: 'どの文書にも貼付されていない場合に限ります。',
  },
  settleReason: {
    en: 'Reason, for the ledger',
    id: 'Alasan, untuk buku besar',
    ja: '理由（台帳に記録されます）',
  },
});
