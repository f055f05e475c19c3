import pMap from 'p-map';
import type { HandoffQuery, ListedHandoff } from '../../../contract/handoffs.ts';
import { limits } from '../../../contract/limits.ts';
import { queuesOfReader } from '../../../domain/approval/read-queues.ts';
import { mayRead } from '../../../domain/approval/visibility.ts';
import { Refusal } from '../../../domain/basics/refusal.ts';
import { summaryOfItem } from '../../../domain/engine/view.ts';
import { seesAllItems } from '../../../domain/items/guards.ts';
import { viewOfHandoff } from '../../../domain/work/handoffs/events.ts';
import { isUnsettled } from '../../../domain/work/handoffs/handoff.ts';
import { isPartnerOf, isSameSystem, reportsOnHandoffs } from '../../../domain/work/handoffs/permissions.ts';
import type { Call, Operation } from '../../basics/call.ts';
import { partitions } from '../../basics/storage/keys.ts';
import { walkTogether } from '../../basics/storage/merging.ts';
import { cursorOf, positionOf } from '../../basics/storage/paging.ts';
import { enterProject } from '../../directory/project-access.ts';
import { readPolicy } from '../../directory/project-policy.ts';
import { type HandoffPath, loadHandoff } from './loading.ts';

type Pointer = { itemId: string; handoffId: string; product: string; queue?: string };
type PointerTest = (pointer: Pointer) => boolean;

export const listProjectHandoffs: Operation<'listProjectHandoffs'> = async (call, { params, query }) => {
  const { projectId } = params;
  const concernsCaller = await requireMayList(call, projectId, query);
  const isWanted: PointerTest = (pointer) =>
    concernsCaller(pointer) && isSameSystem(pointer.product, query.product ?? pointer.product);
  const { pointers, last } = await findPointers(call, projectId, query, isWanted);
  const found = await pMap(pointers, (pointer) => readListed(call, { projectId, ...pointer }, query), {
    concurrency: 10,
  });
  return {
    entries: found.filter((entry) => typeof entry === 'object'),
    tampered: pointers.filter((_, index) => found[index] === 'tampered'),
    nextCursor: cursorOf(last),
  };
};

/** Gives a filter that only saves reads. Access to each hand-off that passes it is still checked against its item. */
async function requireMayList(call: Call, projectId: string, { state }: HandoffQuery): Promise<PointerTest> {
  const principal = await enterProject(call, projectId);
  if (seesAllItems(principal, projectId)) return () => true;
  if (reportsOnHandoffs(principal)) return ({ product }) => isPartnerOf(principal, product);
  const queues = queuesOfReader(principal, projectId, await readPolicy(call.tx, projectId), call.tx.now);
  if (queues && state === 'unsettled') return ({ queue = '' }) => queues.includes(queue);
  throw new Refusal(
    'not_authorised',
    "This list is for operators, auditors and keys with handoffs.report. A queue's readers may ask for state=unsettled.",
  );
}

/** However long the list is, it looks at a bounded number of rows. */
async function findPointers(
  { tx }: Call,
  projectId: string,
  { state, limit, cursor }: HandoffQuery,
  isWanted: PointerTest,
): Promise<{ pointers: Pointer[]; last?: string }> {
  const range = { after: positionOf(cursor), descending: false, firstRead: limit + 1 };
  const pointers: Pointer[] = [];
  let scanned = 0;
  let last: string | undefined;
  for await (const { sk, rows } of walkTogether(tx.store, [partitions.handoffsIn(projectId, state)], range)) {
    const wanted = rows.map(({ data }) => data).filter(isWanted);
    scanned += 1;
    if (pointers.length + wanted.length > limit || scanned > limits.scannedRows) return { pointers, last };
    pointers.push(...wanted);
    last = sk;
  }
  return { pointers };
}

/**
 * A tampered row is reported and does not fail the list. Each is read in its own transaction, which retries if the row
 * was only being written.
 */
async function readListed(
  call: Call,
  path: HandoffPath,
  { state }: HandoffQuery,
): Promise<ListedHandoff | 'tampered' | undefined> {
  try {
    const situation = await call.apart((own) => loadHandoff(own, path));
    const { handoff, item } = situation;
    if (state === 'unsettled' ? !isUnsettled(handoff) : handoff.state !== state) return undefined;
    return { ...viewOfHandoff(situation), item: mayRead(situation) ? summaryOfItem(item) : undefined };
  } catch (error) {
    if (error instanceof Refusal && error.code === 'handoff_tampered') return 'tampered';
    if (error instanceof Refusal && error.code === 'not_authorised') return undefined;
    throw error;
  }
}
