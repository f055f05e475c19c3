import * as z from 'zod';
import { BrokenLink, requireJson } from './broken-link.ts';
import { sha256Hex } from './digest.ts';
import { bytesOfHex, canonicalJson, hexOf, textOf, utf8 } from './encoding.ts';
import type { Signed } from './statement.ts';

/** The three files of a bundle, byte for byte. */
export interface Bundle {
  events: Uint8Array;
  manifest: Signed;
}

const storedSchema = z.object({ events: z.string(), manifest: z.string(), signature: z.string() });

/** One object, so that a bundle is stored whole or not at all. */
export function encodeBundle({ events, manifest }: Bundle): Uint8Array {
  return utf8(
    canonicalJson({
      events: textOf(events),
      manifest: textOf(manifest.message),
      signature: hexOf(manifest.signature),
    }),
  );
}

export async function decodeBundle(stored: Uint8Array, at: string): Promise<Bundle> {
  const { events, manifest, signature } = requireJson(stored, storedSchema, at);
  const bundle = {
    events: utf8(events),
    manifest: { message: utf8(manifest), signature: bytesOfHex(signature) },
  };
  // No signature covers the outer JSON, so it must be byte for byte what `encodeBundle` writes.
  if ((await sha256Hex(encodeBundle(bundle))) !== (await sha256Hex(stored))) {
    throw new BrokenLink('malformed', at, `${at} is not stored as Paraf wrote it.`);
  }
  return bundle;
}
