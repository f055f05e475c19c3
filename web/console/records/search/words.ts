import { defineWords } from '../../../shared/language/words.ts';

export const useSearchWords = defineWords('search', {
  open: { en: 'Open', id: 'Berjalan', ja: '進行中' },
  finished: { en: 'Finished', id: 'Selesai', ja: '終了' },
  requestsEmpty: { en: 'No requests here', id: 'Belum ada permohonan', ja: '申請はありません' },
  requestsEmptyHint: {
    en: 'What you request in {{project}} is listed here.',
    id: 'Permohonan Anda di {{project}} ditampilkan di sini.',
    ja: '{{project}} であなたが出した申請が表示されます。',
  },
  words: {
    en: 'Number, title, counterparty or requester',
    id: 'Nomor, judul, rekanan, atau pemohon',
    ja: '番号、件名、取引先、申請者',
  },
  filters: { en: 'Filters', id: 'Filter', ja: '絞り込み' },
  status: { en: 'Status', id: 'Status', ja: '状態' },
  any: { en: 'Any', id: 'Semua', ja: 'すべて' },
  counterparty: { en: 'Counterparty', id: 'Rekanan', ja: '取引先' },
  dateFrom: { en: 'Date from', id: 'Tanggal mulai', ja: '日付（開始）' },
  dateTo: { en: 'Date to', id: 'Tanggal akhir', ja: '日付（終了）' },
  amountMin: { en: 'Amount from', id: 'Jumlah minimum', ja: '金額（下限）' },
  amountMax: { en: 'Amount to', id: 'Jumlah maksimum', ja: '金額（上限）' },
  found_one: { en: '1 request', id: '1 permohonan', ja: '1 件' },
  found_other: { en: '{{count}} requests', id: '{{count}} permohonan', ja: '{{count}} 件' },
  foundAtLeast: {
    en: '{{count}} requests or more',
    id: '{{count}} permohonan atau lebih',
    ja: '{{count}} 件以上',
  },
  csv: { en: 'Download as CSV', id: 'Unduh sebagai CSV', ja: 'CSV をダウンロード' },
  noMatch: { en: 'Nothing matches', id: 'Tidak ada yang cocok', ja: '該当する申請はありません' },
  noMatchHint: {
    en: 'Try fewer words, or a wider range.',
    id: 'Coba kurangi kata atau perluas rentangnya.',
    ja: 'キーワードを減らすか、範囲を広げてください。',
  },
  noMatchYet: {
    en: 'Nothing matches among the newest. Show more to search further back.',
    id: 'Belum ada yang cocok di antara yang terbaru. Tampilkan lagi untuk mencari lebih jauh.',
    ja: '最近の申請には該当がありません。「さらに表示」で過去の申請を検索します。',
  },
});
