import type { Step } from '../../../contract/steps.ts';
import { mayRead } from '../../../domain/approval/visibility.ts';
import { Refusal } from '../../../domain/basics/refusal.ts';
import type { Situation } from '../../../domain/items/guards.ts';
import type { Item } from '../../../domain/items/item.ts';
import { settlementSodOf } from '../../../domain/work/handoffs/closing.ts';
import type { HandoffSituation } from '../../../domain/work/handoffs/handoff.ts';
import { isPartnerOf, reportsOnHandoffs } from '../../../domain/work/handoffs/permissions.ts';
import { readPinned } from '../../approval/definition-choice.ts';
import type { Call } from '../../basics/call.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { readPolicy } from '../../directory/project-policy.ts';
import { type ItemPath, loadReadable, loadSituation } from '../../items/situation.ts';
import { readHandoff } from './rows.ts';

export type HandoffPath = ItemPath & { handoffId: string };
type Setting = Omit<HandoffSituation, 'handoff'>;

export async function loadHandoff(call: Call, path: HandoffPath): Promise<HandoffSituation> {
  const setting = await loadSetting(call, path);
  const ref = setting.item.handoffs?.find(({ id }) => id === path.handoffId);
  if (ref && !mayReadHandoff(setting, ref))
    throw new Refusal('not_authorised', "This hand-off is not for one of the key's products.");
  return { ...setting, handoff: await readHandoff(call.tx, setting.item, path.handoffId) };
}

export function mayReadHandoff(setting: Setting, { product }: { product: string }): boolean {
  return isPartnerOf(setting.principal, product) || mayRead(setting);
}

/** A partner reaches its hand-offs without the right to read their item. */
export async function loadSetting(call: Call, path: ItemPath): Promise<Setting> {
  const load = reportsOnHandoffs(await call.principal()) ? loadSituation : loadReadable;
  return settingOf(call, await load(call, path));
}

export async function settingOf({ tx }: Call, situation: Situation): Promise<Setting> {
  const { item } = situation;
  const [policy, requester, workflowSteps] = await Promise.all([
    readPolicy(tx, item.projectId),
    tx.get(keys.person(item.accountableId)),
    readWorkflowSteps(tx, item),
  ]);
  return {
    ...situation,
    policy,
    workflowSteps,
    settlementSod: settlementSodOf(policy),
    isRequesterKnown: requester !== undefined,
  };
}

async function readWorkflowSteps(tx: Transaction, item: Item): Promise<Step[] | undefined> {
  const { definition, skipped = [], jumped = [] } = item.run ?? {};
  if (!definition || skipped.length + jumped.length === 0) return undefined;
  return (await readPinned(tx, item, definition)).steps;
}
