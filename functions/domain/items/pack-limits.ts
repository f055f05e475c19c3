import type { DocumentRef } from '../../contract/documents.ts';
import { limits } from '../../contract/limits.ts';
import { Refusal } from '../basics/refusal.ts';
import type { ItemEvent } from './events.ts';
import type { Item } from './item.ts';

const MB = 1024 * 1024;
/** More than a signature or a stamp adds to a file, with its picture, fonts and certificates. */
const markBytes = MB;

/**
 * The document versions that these events name, together with `others`, without repeats. The item's pack holds them
 * all.
 */
export function versionsNamedIn(events: ItemEvent[], others: DocumentRef[] = []): DocumentRef[] {
  const refs = [...events.flatMap((event) => ('documents' in event ? event.documents : [])), ...others];
  return [...new Map(refs.map((ref) => [`${ref.version} ${ref.documentId}`, ref])).values()];
}

/** Each signature and stamp is a version with the whole file in it. */
export function sizesOfMarkedVersions(size: number, marks: number): number[] {
  return Array.from({ length: marks }, (_, index) => size + (index + 1) * markBytes);
}

/** `sizes` has the bytes of each version that the item would have. */
export function requireRoomForVersions(sizes: number[]): void {
  const { versionsPerItem, versionBytesPerItem } = limits;
  const counted = 'counting replaced and removed ones, and one for each signature and stamp';
  if (sizes.length > versionsPerItem)
    throw full('versionsPerItem', `${versionsPerItem} versions of documents, ${counted}`);
  if (sizes.reduce((sum, size) => sum + size, 0) > versionBytesPerItem)
    throw full('versionBytesPerItem', `${versionBytesPerItem / MB} MB in versions of documents, ${counted}`);
}

export function requireRoomInHistory({ revision }: Item): void {
  if (revision >= limits.changesPerItem) throw full('changesPerItem', `${limits.changesPerItem} changes`);
}

function full(limit: 'versionsPerItem' | 'versionBytesPerItem' | 'changesPerItem', most: string): Refusal {
  return new Refusal(
    'limit_exceeded',
    `An item holds at most ${most}. Its evidence pack must have them all. Go on in a new item.`,
    { details: { limit, most: limits[limit] } },
  );
}
