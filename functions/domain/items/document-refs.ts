import type { Provenance } from '../../contract/previews.ts';
import { Refusal } from '../basics/refusal.ts';
import type { DocumentVersion } from './documents.ts';
import { documentOf, holdsDocument, type Item, type ItemDocument } from './item.ts';

/** `draft` or a document's id, with `@<version>` for another version than the one that the item shows. */
export function resolveRef(item: Item, ref: string): { held: ItemDocument; version: number } {
  const [, name, version] = /^([^@]+)(?:@([1-9]\d{0,5}))?$/.exec(ref) ?? [];
  const held = name === 'draft' ? requireDraft(item) : documentOf(item, name);
  if (held) return { held, version: version ? Number(version) : held.current.version };
  throw new Refusal('unknown_ref', "Give draft, draft@<version>, or the id of one of the item's documents.");
}

export function requireDraft(item: Item): ItemDocument {
  const draft = documentOf(item, item.draft?.documentId);
  if (!draft) throw new Refusal('no_draft', 'This item has no draft.');
  return draft;
}

/**
 * An item shows a document's versions from when it was attached until the item stopped holding it. The rest belong to
 * other items.
 */
export function showsVersion(item: Item, { firstVersion, current }: ItemDocument, version: number): boolean {
  const hasLetGo = item.parent !== undefined || !holdsDocument(item, current.documentId);
  return version >= firstVersion && (version <= current.version || !hasLetGo);
}

export function provenanceOf({ current }: ItemDocument, shown: DocumentVersion): Provenance {
  const { documentId, version, createdBy: author, agentId = null, runId = null } = shown;
  return { documentId, author, agentId, runId, pinned: version === current.version };
}
