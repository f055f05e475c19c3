import type { Schemas } from 'paraf/client';
import type { Phrase } from '../../../shared/language/words.ts';

/** The API accepts each of these in a department field. A test compares the two lists. */
export const departmentNames = {
  secretariat: { en: 'Secretariat', id: 'Sekretariat', ja: '秘書室' },
  finance: { en: 'Finance', id: 'Keuangan', ja: '経理・財務' },
  admin: { en: 'General Affairs', id: 'Umum', ja: '総務' },
  hr: { en: 'HR', id: 'SDM', ja: '人事' },
  planning: { en: 'Planning', id: 'Perencanaan', ja: '経営企画' },
  it: { en: 'IT', id: 'TI', ja: '情報システム' },
  procurement: { en: 'Procurement', id: 'Pengadaan', ja: '購買' },
  sales: { en: 'Sales', id: 'Penjualan', ja: '営業' },
  marketing: { en: 'Marketing', id: 'Pemasaran', ja: 'マーケティング' },
  service: { en: 'Customer Service', id: 'Layanan Pelanggan', ja: 'カスタマーサービス' },
  operations: { en: 'Operations', id: 'Operasional', ja: '業務' },
  legal: { en: 'Legal and Risk', id: 'Hukum dan Risiko', ja: '法務・リスク' },
  product: { en: 'Product and R&D', id: 'Produk dan Litbang', ja: '製品・研究開発' },
  facilities: { en: 'Facilities', id: 'Fasilitas', ja: '施設管理' },
  quality: { en: 'Quality', id: 'Mutu', ja: '品質管理' },
} satisfies Record<Schemas['QueueDepartment'], Phrase>;
