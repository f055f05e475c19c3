import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';
import type { PolicyTemplate } from '../functions/contract/policies.ts';
import type { PolicyFile } from '../functions/contract/policy-file.ts';
import type { Labels } from '../functions/contract/primitives.ts';
import { TemplateId } from '../functions/contract/projects.ts';
import { inPackage } from '../lib/paths/package-root.ts';

const names: Record<TemplateId, Labels> = {
  'business-company-operations': {
    en: 'Company operations: all departments',
    id: 'Operasional perusahaan',
    ja: '全社業務',
  },
  'business-general-affairs': { en: 'General Affairs', id: 'Bagian umum', ja: '総務' },
  'business-hr-leave-overtime': { en: 'Leave and overtime', id: 'Cuti dan lembur', ja: '人事' },
  'business-finance-expense-invoice': { en: 'Expenses and invoices', id: 'Biaya dan faktur', ja: '経理' },
  'business-procurement': { en: 'Procurement', id: 'Pengadaan', ja: '購買' },
  'business-indonesia-vendor-contracts': {
    en: 'Indonesian vendor contracts',
    id: 'Kontrak vendor',
    ja: 'インドネシアの取引先契約',
  },
};

/** The files of templates/, as a module that a function's bundle can hold. */
export async function templatesModule(): Promise<string> {
  const templates = await Promise.all(
    TemplateId.options.map(async (id): Promise<PolicyTemplate> => {
      const text = (await readFile(inPackage('templates', `${id}.yaml`), 'utf8')).replaceAll('\r\n', '\n');
      const { currency, language, timezone } = parse(text) as Partial<PolicyFile>;
      return { id, name: names[id], currency, language, timeZone: timezone, text };
    }),
  );
  const byId = Object.fromEntries(templates.map((template) => [template.id, template]));
  return `export const policyTemplates = ${JSON.stringify(byId, null, 2)} as const;\n`;
}
