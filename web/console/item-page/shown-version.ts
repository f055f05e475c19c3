import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { useSession } from '../basics/session/session.ts';
import { useHistory } from '../items/history/events.ts';
import type { Item } from '../items/item.ts';

const decisions: Schemas['Action'][] = ['approve', 'reject', 'sign', 'stamp'];

function offersDecision({ allowedActions }: Item): boolean {
  return allowedActions.some((action) => decisions.includes(action));
}

/**
 * The version of the item that the page shows. That is the latest, unless someone else has changed an item
 * that the reader is to decide on. Then the earlier version stays until the reader asks for the new one.
 */
export function useShownVersion(latest: Item) {
  const myId = useSession().me.person?.id;
  const [opened] = useState(latest);
  const [taken, setTaken] = useState<Item>();
  const seen = taken ?? latest;
  const history = useHistory(latest);
  const since = ({ revision }: Item) => history.data?.filter(({ sequence }) => sequence > revision) ?? [];
  const isMine = ({ actor }: Schemas['HistoryEntry']) => actor.id === myId;

  const cause = since(seen).find(({ sequence }) => sequence === latest.basisRevision);
  const isOwnDoing = offersDecision(latest) ? cause && isMine(cause) : since(seen).some(isMine);
  const isHeld = latest.basisRevision > seen.revision && [seen, latest].some(offersDecision) && !isOwnDoing;
  if (!isHeld && taken !== latest) setTaken(latest);

  const item = isHeld ? seen : latest;
  const isDecision = (entry: Schemas['HistoryEntry']) =>
    isMine(entry) && /^(decide|sign|forward)/.test(entry.action);
  return {
    item,
    /** False until the history has loaded and shows who made the change. */
    hasChanged: isHeld && (cause !== undefined || !history.isFetching),
    hasDecided: !offersDecision(item) && since(opened).some(isDecision),
    takeLatest: () => setTaken(undefined),
  };
}
