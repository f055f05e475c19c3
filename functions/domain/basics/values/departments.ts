import type { Labels, Language } from '../../../contract/primitives.ts';
import { QueueDepartment } from '../../../contract/queues.ts';
import { fold } from './reading.ts';

/** The names under which the console shows the standard departments, and those that the templates give them. */
export const departmentNames: Record<QueueDepartment, Required<Labels> & { also?: string[] }> = {
  secretariat: { en: 'Secretariat', id: 'Sekretariat', ja: '秘書室' },
  finance: { en: 'Finance', id: 'Keuangan', ja: '経理・財務', also: ['経理'] },
  admin: { en: 'General Affairs', id: 'Umum', ja: '総務', also: ['Bagian umum'] },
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
  quality: { en: 'Quality', id: 'Mutu', ja: '品質管理', also: ['品質保証'] },
};

/** A department of the company's own has only the name that it was given. */
export function departmentNameIn(language: Language, department: string): string {
  const standard = QueueDepartment.safeParse(department).data;
  return standard ? departmentNames[standard][language] : department;
}

/** The id of the standard department that has this name in any language. 営業部 is 営業. */
export function standardDepartmentOf(typed: string): QueueDepartment | undefined {
  const wanted = fold(typed).replace(/部$/, '');
  return QueueDepartment.options.find((id) =>
    [id, ...Object.values(departmentNames[id]).flat()].some((name) => fold(name) === wanted),
  );
}
