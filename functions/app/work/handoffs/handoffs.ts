import type { Fields } from '../../../contract/items.ts';
import { actorOf } from '../../../domain/directory/principal.ts';
import type { Item } from '../../../domain/items/item.ts';
import { decideEvent, viewOfHandoff } from '../../../domain/work/handoffs/events.ts';
import { openHandoff as open } from '../../../domain/work/handoffs/opening.ts';
import { requireNoDuplicate } from '../../../domain/work/handoffs/within-approval.ts';
import type { Operation } from '../../basics/call.ts';
import { newId } from '../../basics/ids.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { loadSituation } from '../../items/situation.ts';
import { loadAssessor } from '../../policy/assessing.ts';
import { loadHandoff, loadSetting, mayReadHandoff, settingOf } from './loading.ts';
import { readHandoff, recordHandoffChange } from './rows.ts';

export const openHandoff: Operation<'openHandoff'> = async (call, { params, body }) => {
  const setting = await settingOf(call, await loadSituation(call, params));
  const change = open(setting, newId('hof'), body, setting.policy);
  const after = await recordHandoffChange(call.tx, setting, change, actorOf(setting.principal));
  return viewOfHandoff({ ...setting, ...after, hasActed: true });
};

export const listHandoffs: Operation<'listHandoffs'> = async (call, { params }) => {
  const setting = await loadSetting(call, params);
  const { item } = setting;
  const refs = (item.handoffs ?? []).filter((ref) => mayReadHandoff(setting, ref));
  const handoffs = await Promise.all(refs.map(({ id }) => readHandoff(call.tx, item, id)));
  return { entries: handoffs.map((handoff) => viewOfHandoff({ ...setting, handoff })) };
};

export const getHandoff: Operation<'getHandoff'> = async (call, { params }) =>
  viewOfHandoff(await loadHandoff(call, params));

export const recordHandoffEvent: Operation<'recordHandoffEvent'> = async (call, { params, body }) => {
  const situation = await loadHandoff(call, params);
  const change = await decideEvent(situation, body);
  if (change?.fields) await requireStillUnique(call.tx, situation.item, change.fields);
  const after =
    change && (await recordHandoffChange(call.tx, situation, change, actorOf(situation.principal)));
  return viewOfHandoff({ ...situation, ...after });
};

/**
 * Refuses changed fields that would duplicate another item. It is here and not in the domain because it reads other
 * rows.
 */
async function requireStillUnique(tx: Transaction, item: Item, fields: Fields): Promise<void> {
  const { checks, uniqueHashes } = (await loadAssessor(tx, { ...item, fields }))();
  if (uniqueHashes.some((hash) => !item.uniqueHashes.includes(hash))) requireNoDuplicate(checks);
}
