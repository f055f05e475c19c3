import { BrokenLink, type FailureCode } from './broken-link.ts';
import type { DocumentRef } from './chain.ts';
import { checkBundle, type History, requireEnd, requireNoGap } from './check-bundle.ts';
import { checkDocuments, checkHead, checkHistory, requireNothingElse } from './check-pack.ts';
import { documentsNamedIn } from './documents.ts';
import type { EventLine, PackedDocument } from './format.ts';
import { decodeBundle } from './stored-bundle.ts';
import type { Trust } from './trust.ts';
import { openPack } from './zip-reader.ts';

export interface Verified {
  verified: true;
  itemId: string;
  bundles: number;
  root: string;
  /** The trusted keys that signed. */
  keyIds: string[];
  /** The versions that the events name. Only a pack has their bytes checked. */
  documents: DocumentRef[];
}

export interface VerifiedPack extends Verified {
  projectId: string;
  /** The item's status at `exportedAt`. It may have moved on since. */
  status: string;
  exportedAt: string;
  documents: PackedDocument[];
}

export interface ReadPack extends VerifiedPack {
  /** Oldest first, with every member that was sealed. They hold what people typed, so escape them for display. */
  events: EventLine[];
}

export interface Rejected {
  verified: false;
  code: FailureCode;
  /** The file or bundle. Like `message`, it can quote the pack, so escape it for display. */
  at: string;
  message: string;
}

export type Verdict<V extends Verified = Verified> = V | Rejected;

export async function verifyPack(zip: Uint8Array, trust: Trust): Promise<Verdict<VerifiedPack>> {
  const verdict = await readPack(zip, trust);
  if (!verdict.verified) return verdict;
  const { events: _events, ...pack } = verdict;
  return pack;
}

/** The verdict, with the history if the whole pack holds. */
export function readPack(zip: Uint8Array, trust: Trust): Promise<Verdict<ReadPack>> {
  return verdictOf(async () => {
    const files = await openPack(zip);
    const head = await checkHead(files, trust);
    const history = await checkHistory(files, head, trust);
    requireEnd(history, head);
    const documents = await checkDocuments(files, head, history);
    requireNothingElse(files);

    const { itemId, projectId, status, at: exportedAt, count: bundles, root } = head;
    const keyIds = [...new Set([...keyIdsOf(history), head.keyId])];
    const events = history.bundles.flatMap(({ lines }) => lines);
    return {
      verified: true,
      itemId,
      projectId,
      status,
      exportedAt,
      bundles,
      root,
      keyIds,
      documents,
      events,
    };
  });
}

/**
 * The online check. It compares the bundles with the item's stored count and root in place of a signed head, and reads
 * no document.
 */
export function verifyBundles(
  stored: Uint8Array[],
  expected: { itemId: string; count: number; root: string },
  trust: Trust,
): Promise<Verdict> {
  return verdictOf(async () => {
    const history: History = { itemId: expected.itemId, bundles: [] };
    for (const object of stored) {
      const at = `bundle ${history.bundles.length + 1}`;
      const bundle = await decodeBundle(object, at);
      if (stored.length < expected.count) requireNoGap(bundle, at, history, expected.count);
      history.bundles.push(await checkBundle(bundle, at, history, trust));
    }
    requireEnd(history, expected);

    const { itemId, count: bundles, root } = expected;
    return {
      verified: true,
      itemId,
      bundles,
      root,
      keyIds: keyIdsOf(history),
      documents: documentsNamedIn(history),
    };
  });
}

async function verdictOf<V extends Verified>(checks: () => Promise<V>): Promise<Verdict<V>> {
  try {
    return await checks();
  } catch (error) {
    if (!(error instanceof BrokenLink)) throw error;
    return { verified: false, code: error.code, at: error.at, message: error.message };
  }
}

function keyIdsOf({ bundles }: History): string[] {
  return [...new Set(bundles.map((bundle) => bundle.manifest.keyId))];
}
