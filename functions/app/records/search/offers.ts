import { offerOf } from '../../../domain/approval/offers.ts';
import { isAllowed } from '../../../domain/basics/refusal.ts';
import { summaryOfItem } from '../../../domain/engine/view.ts';
import { requireMayClaim } from '../../../domain/work/claims.ts';
import type { Operation } from '../../basics/call.ts';
import { cursorOf, positionOf } from '../../basics/storage/paging.ts';
import { enterProject } from '../../directory/project-access.ts';
import { isAtCapacity } from '../../work/leases.ts';
import { readableItems, scanCards } from './scanning.ts';
import { offersTo } from './sources.ts';

export const listOffers: Operation<'listOffers'> = async (call, { params: { projectId }, query }) => {
  const { tx } = call;
  const principal = await enterProject(call, projectId);
  if (await isAtCapacity(tx, projectId)) return { entries: [], isFull: true };

  const walk = { limit: query.limit, after: positionOf(query.cursor), descending: false };
  const { cards, last } = await scanCards(tx, offersTo(principal, projectId, tx.now), () => true, walk);
  const items = await readableItems(
    call,
    cards.map(({ itemId }) => itemId),
    (situation) => isAllowed(() => requireMayClaim(situation)),
  );
  const entries = items.flatMap((item) => {
    const offer = offerOf(item);
    return offer ? [{ kind: offer.kind, item: summaryOfItem(item) }] : [];
  });
  return { entries, nextCursor: cursorOf(last) };
};
