import type { Settings } from '../../contract/settings.ts';
import { actorOfPerson, requirePermission } from '../../domain/directory/principal.ts';
import { defaultSettings } from '../../domain/directory/settings.ts';
import type { Operation } from '../basics/call.ts';
import { addJob } from '../basics/jobs.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { audit } from './audit.ts';

export async function readSettings(tx: Transaction): Promise<Settings> {
  return { ...defaultSettings, ...(await tx.get(keys.settings())) };
}

export const getSettings: Operation<'getSettings'> = ({ tx }) => readSettings(tx);

export const updateSettings: Operation<'updateSettings'> = async (call, { body }) => {
  const { tx } = call;
  const actor = actorOfPerson(requirePermission(await call.principal(), 'operator.admin'));
  const before = await readSettings(tx);
  const after = { ...before, ...body };
  tx.put(keys.settings(), after);
  if (after.timeZone !== before.timeZone) addJob(tx, { kind: 'timeZone', was: before.timeZone });
  audit(tx, { actor, action: 'settings.update', subjectId: 'settings', before, after });
  return after;
};
