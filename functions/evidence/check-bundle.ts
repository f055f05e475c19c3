import { BrokenLink, requireJson, requireSize } from './broken-link.ts';
import type { DocumentRef } from './chain.ts';
import { sha256Hex } from './digest.ts';
import {
  type EventLine,
  eventLineSchema,
  fileNames,
  type Manifest,
  manifestSchema,
  maxBytes,
} from './format.ts';
import { checkStatement } from './statement.ts';
import type { Bundle } from './stored-bundle.ts';
import type { Trust } from './trust.ts';

export interface CheckedBundle {
  manifest: Manifest;
  lines: EventLine[];
  documents: DocumentRef[];
}

/** An item's history, as far as it has been checked. */
export interface History {
  itemId: string;
  projectId?: string;
  bundles: CheckedBundle[];
}

/** Where a bundle belongs in an item's chain. */
interface ChainPosition extends Omit<History, 'bundles'> {
  sequence: number;
  /** Null for the first bundle. Absent where the bundle before it is not at hand. */
  previousRoot?: string | null;
}

/** Checks that a bundle is authentic and is the next one of this history. */
export function checkBundle(
  bundle: Bundle,
  at: string,
  { bundles, ...item }: History,
  trust: Trust,
): Promise<CheckedBundle> {
  const previousRoot = bundles.at(-1)?.manifest.root ?? null;
  return checkBundleIn({ ...item, sequence: bundles.length + 1, previousRoot }, bundle, at, trust);
}

export async function checkBundleIn(
  position: ChainPosition,
  bundle: Bundle,
  at: string,
  trust: Trust,
): Promise<CheckedBundle> {
  const manifest = await checkStatement(
    manifestSchema,
    bundle.manifest,
    `${at}/${fileNames.manifest}`,
    trust,
  );
  requireSameItem(manifest, position, at);
  requireNextInChain(manifest, position, at);
  const lines = await checkEvents(bundle.events, manifest, `${at}/${fileNames.events}`);
  return { manifest, lines, documents: lines.flatMap((line) => line.event.documents ?? []) };
}

/** Checks that the history is neither cut short, extended nor replaced. */
export function requireEnd({ bundles }: History, end: { count: number; root: string }): void {
  const last = bundles.at(-1)?.manifest;
  if (bundles.length < end.count) throw missingBundle(bundles.length + 1, end.count);
  if (!last) throw new BrokenLink('empty', 'bundle 1', 'There are no bundles, so nothing is proved.');
  requireLast(last, end);
}

export function requireLast(last: Manifest, end: { count: number; root: string }): void {
  if (last.sequence !== end.count || last.root !== end.root) {
    throw new BrokenLink(
      'head_mismatch',
      `bundle ${last.sequence}`,
      `The history should end at bundle ${end.count} with root ${end.root}, but ends at bundle ${last.sequence} with root ${last.root}.`,
    );
  }
}

/**
 * Used where some bundles are not sealed yet. They are sealed in any order, so a gap is reported as `bundle_missing`
 * and not as `bundle_misplaced`.
 */
export function requireNoGap(bundle: Bundle, at: string, { bundles }: History, count: number): void {
  const { sequence } = requireJson(bundle.manifest.message, manifestSchema, `${at}/${fileNames.manifest}`);
  if (sequence > bundles.length + 1) throw missingBundle(bundles.length + 1, count);
}

export function missingBundle(sequence: number, count: number): BrokenLink {
  return new BrokenLink('bundle_missing', `bundle ${sequence}`, `Bundle ${sequence} of ${count} is missing.`);
}

function requireSameItem(manifest: Manifest, position: ChainPosition, at: string): void {
  const { itemId, projectId = manifest.projectId } = position;
  if (manifest.itemId !== itemId || manifest.projectId !== projectId) {
    throw new BrokenLink(
      'bundle_foreign',
      at,
      `${at} belongs to another item: ${manifest.itemId} of project ${manifest.projectId}.`,
    );
  }
}

function requireNextInChain(manifest: Manifest, { sequence, previousRoot }: ChainPosition, at: string): void {
  if (manifest.sequence !== sequence) {
    throw new BrokenLink(
      'bundle_misplaced',
      at,
      `Bundle ${manifest.sequence} stands where bundle ${sequence} should: bundles were reordered or removed.`,
    );
  }
  if (previousRoot !== undefined && manifest.previousRoot !== previousRoot) {
    throw new BrokenLink('chain_broken', at, `${at} does not continue from the bundle before it.`);
  }
}

/** Walks back from the signed root, so a line is parsed only once its bytes are known to be the sealed ones. */
async function checkEvents(events: Uint8Array, manifest: Manifest, at: string): Promise<EventLine[]> {
  requireSize(events.length, maxBytes.events, at);
  const changed = new BrokenLink('events_changed', at, `${at} does not hold the events that were sealed.`);
  const lines: EventLine[] = [];
  let expected: string | null = manifest.root;
  for (const bytes of linesFromLast(events)) {
    if (expected === manifest.previousRoot || (await sha256Hex(bytes)) !== expected) throw changed;
    const line = requireJson(bytes, eventLineSchema, at);
    lines.unshift(line);
    expected = line.previous;
  }
  if (lines.length === 0 || expected !== manifest.previousRoot) throw changed;
  if (!lines.every((line, offset) => line.index === offset + 1 && agrees(line, manifest))) throw changed;
  return lines;
}

function agrees(line: EventLine, manifest: Manifest): boolean {
  const shared = ['itemId', 'projectId', 'sequence', 'action', 'at'] as const;
  return shared.every((member) => line[member] === manifest[member]);
}

/** Each line keeps its line feed, so every byte of the file is in exactly one. */
function* linesFromLast(file: Uint8Array): Generator<Uint8Array> {
  const lineFeed = 0x0a;
  for (let end = file.length; end > 0; ) {
    const start = file.subarray(0, end - 1).lastIndexOf(lineFeed) + 1;
    yield file.subarray(start, end);
    end = start;
  }
}
