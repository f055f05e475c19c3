import type { Project } from '../../contract/projects.ts';
import { Refusal } from '../../domain/basics/refusal.ts';
import {
  requireCurrencyOpen,
  requireRealCurrency,
  type StoredProject,
} from '../../domain/directory/project.ts';
import { openPolicy } from '../../domain/policy/file/open-policy.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { localeOf, readPolicy } from '../directory/project-policy.ts';
import { hasItems } from '../directory/project-rows.ts';
import { needOfChange, rebuildForPolicy } from './rebuild-start.ts';

/** The stored policy carries the currency, so it changes too. The rebuild also covers a new time zone. */
export async function correctCurrency(
  tx: Transaction,
  project: StoredProject,
  changed: Project,
): Promise<void> {
  const { id: projectId, currency } = changed;
  requireRealCurrency(currency);
  requireCurrencyOpen(project, await hasItems(tx, project));
  const key = keys.policy(projectId);
  const [stored, before, locale] = await Promise.all([
    tx.require(key),
    readPolicy(tx, projectId),
    localeOf(tx, changed),
  ]);
  const after = openPolicy({ ...stored, ...locale }, changed);
  if (after.fault && !before.fault) {
    throw new Refusal('currency_fixed', `Change the policy first. ${after.fault}.`, {
      details: { by: 'policy' },
    });
  }
  tx.put(key, { ...stored, currency });
  await rebuildForPolicy(tx, projectId, await needOfChange(tx, projectId, { before, after }));
}
