import type { Language } from '../../contract/primitives.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { readPolicy } from '../directory/project-policy.ts';
import { readSettings } from '../directory/settings.ts';

export interface PrintLocale {
  language: Language;
  timeZone: string;
  /** If absent, the deployment's organisation is printed instead. */
  companyName?: string;
}

/** For mail, SMS, marks and PDFs. A command that has read the project's policy reads nothing more for it. */
export async function readLocale(tx: Transaction, projectId: string | undefined): Promise<PrintLocale> {
  if (!projectId) {
    const { language, timeZone } = await readSettings(tx);
    return { language, timeZone };
  }
  const [{ language, timezone }, project] = await Promise.all([
    readPolicy(tx, projectId),
    tx.get(keys.project(projectId)),
  ]);
  return { language, timeZone: timezone, companyName: project?.companyName };
}
