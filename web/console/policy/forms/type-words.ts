import type { Schemas } from 'paraf/client';
import { defineWords, type Phrase } from '../../../shared/language/words.ts';

export const useTypeWords = defineWords('item-types', {
  request: { en: 'Request', id: 'Permohonan', ja: '申請' },
  case: { en: 'Case', id: 'Kasus', ja: '案件' },
  document: { en: 'Document', id: 'Dokumen', ja: '文書' },
  invoice: { en: 'Invoice', id: 'Faktur', ja: '請求書' },
  leave: { en: 'Leave', id: 'Cuti', ja: '休暇' },
  expense: { en: 'Expense', id: 'Biaya', ja: '経費' },
  purchase: { en: 'Purchase', id: 'Pembelian', ja: '購買' },
  quote: { en: 'Quote', id: 'Penawaran', ja: '見積' },
  custom: { en: 'Other', id: 'Lainnya', ja: 'その他' },
} satisfies Record<Schemas['ItemType'], Phrase>);
