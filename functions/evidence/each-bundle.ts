import { BrokenLink, type FailureCode } from './broken-link.ts';
import { checkBundleIn, requireLast } from './check-bundle.ts';
import { decodeBundle } from './stored-bundle.ts';
import type { Trust } from './trust.ts';

export type BundleResult = { sequence: number } & (
  | { state: 'verified'; action: string; at: string; root: string }
  | { state: 'sealing' }
  | { state: 'failed'; failure: { code: FailureCode; at: string; message: string } }
);

/** Goes on past a bundle that fails or is absent. The one after it is then checked without its link back. */
export async function checkEachBundle(
  stored: (Uint8Array | undefined)[],
  { itemId, root: lastRoot }: { itemId: string; root: string },
  trust: Trust,
): Promise<BundleResult[]> {
  async function check(object: Uint8Array, sequence: number, before?: BundleResult): Promise<BundleResult> {
    const name = `bundle ${sequence}`;
    const rootBefore = before?.state === 'verified' ? before.root : undefined;
    const position = { itemId, sequence, previousRoot: before ? rootBefore : null };
    try {
      const { manifest } = await checkBundleIn(position, await decodeBundle(object, name), name, trust);
      if (sequence === stored.length) requireLast(manifest, { count: sequence, root: lastRoot });
      return { sequence, state: 'verified', action: manifest.action, at: manifest.at, root: manifest.root };
    } catch (error) {
      if (!(error instanceof BrokenLink)) throw error;
      const { code, at, message } = error;
      return { sequence, state: 'failed', failure: { code, at, message } };
    }
  }

  const results: BundleResult[] = [];
  for (const object of stored) {
    const sequence = results.length + 1;
    results.push(object ? await check(object, sequence, results.at(-1)) : { sequence, state: 'sealing' });
  }
  return results;
}
