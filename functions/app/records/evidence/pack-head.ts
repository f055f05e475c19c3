import type { Instant } from '../../../contract/primitives.ts';
import type { Item } from '../../../domain/items/item.ts';
import type { Pack } from '../../basics/storage/row-contents.ts';

/** `at` is when the item was read. */
export function packHeadOf(item: Item, at: Instant): Pack['head'] {
  const { id: itemId, projectId, revision: count, evidenceRoot: root, status } = item;
  return { itemId, projectId, count, root, status, at };
}
