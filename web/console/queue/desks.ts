import type { Phrase } from '../../shared/language/words.ts';
import type { Department } from '../basics/values/departments.ts';

/**
 * Groups of departments, for a small company where one team does several. They change the navigation, and
 * nobody's rights.
 */
export const desks: { id: string; name: Phrase; departments: Department[] }[] = [
  {
    id: 'management',
    name: { en: 'Management', id: 'Manajemen', ja: '経営' },
    departments: ['secretariat', 'planning', 'legal'],
  },
  {
    id: 'money',
    name: { en: 'Finance and purchasing', id: 'Keuangan dan pengadaan', ja: '経理・購買' },
    departments: ['finance', 'procurement'],
  },
  {
    id: 'office',
    name: { en: 'People and office', id: 'SDM dan umum', ja: '人事・総務' },
    departments: ['hr', 'admin', 'facilities'],
  },
  {
    id: 'customers',
    name: { en: 'Sales and customers', id: 'Penjualan dan pelanggan', ja: '営業・顧客対応' },
    departments: ['sales', 'marketing', 'service'],
  },
  {
    id: 'delivery',
    name: { en: 'Operations and quality', id: 'Operasional dan mutu', ja: '業務・品質' },
    departments: ['operations', 'quality'],
  },
  {
    id: 'technology',
    name: { en: 'Product and IT', id: 'Produk dan TI', ja: '開発・IT' },
    departments: ['product', 'it'],
  },
];
