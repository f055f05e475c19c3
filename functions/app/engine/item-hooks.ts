import { sealAndRetain } from '../evidence/reactions.ts';
import { updateDependents } from '../intake/reactions.ts';
import { catchUp, isBehind } from '../items/catching-up.ts';
import { auditTransition, listItem } from '../items/reactions.ts';
import { advanceLinkedCase } from '../linked/reactions.ts';
import { announce, notifyPeople } from '../notifications/reactions.ts';
import { updateUniqueValues } from '../policies/unique-values.ts';
import type { Table } from '../ports/store.ts';
import { inviteOutsideSigner, sendOrVoidEnvelopes } from '../signing/reactions.ts';
import type { Reaction, Store } from '../storage/transaction.ts';
import { keepSendBack, reviewAfterDroppedClaim, updateLease } from '../work/reactions.ts';
import { setTimers, tellParentOrChild } from './reactions.ts';

/** All that follows from a change to an item, in the transaction that records it. Each area supplies its own. */
const reactions: Reaction[] = [
  listItem,
  auditTransition,
  (tx, { before, item }) => updateUniqueValues(tx, before, item),
  updateDependents,
  updateLease,
  reviewAfterDroppedClaim,
  keepSendBack,
  sealAndRetain,
  announce,
  notifyPeople,
  inviteOutsideSigner,
  sendOrVoidEnvelopes,
  advanceLinkedCase,
  setTimers,
  tellParentOrChild,
];

export function withItemHooks<Given extends Table>(table: Given): Given & Store {
  return { ...table, itemHooks: { reactions, isBehind, catchUp } };
}
