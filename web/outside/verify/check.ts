import { createClient } from 'paraf/client';
import { parseTrust, type ReadPack, readPack, type Trust, type Verdict } from 'paraf/verify';

/** Two files may have one name, and the verdict on one must never be shown for the other. */
export interface Chosen {
  id: string;
  file: File;
}

export const chosen = (file: File): Chosen => ({ id: crypto.randomUUID(), file });

export type Outcome =
  | { kind: 'checked'; verdict: Verdict<ReadPack>; trust: Trust; trustFileName?: string }
  | { kind: 'keysUnreadable' | 'packUnreadable'; cause: string }
  | { kind: 'isPdf'; cause?: undefined };

/** Only the published keys are fetched. Nothing of either file is sent anywhere. */
export async function check(pack: File, trustFile?: File): Promise<Outcome> {
  const zip = await pack.arrayBuffer().catch((error: Error) => error);
  if (zip instanceof Error) return { kind: 'packUnreadable', cause: zip.message };
  if ((await pack.slice(0, 5).text()) === '%PDF-') return { kind: 'isPdf' };

  const keys = await (trustFile?.text() ?? publishedKeys());
  const trust = await parseTrust(keys).catch((error: Error) => error);
  if (trust instanceof Error) return { kind: 'keysUnreadable', cause: trust.message };
  const verdict = await readPack(new Uint8Array(zip), trust);
  return { kind: 'checked', verdict, trust, trustFileName: trustFile?.name };
}

async function publishedKeys(): Promise<string> {
  return JSON.stringify(await createClient({ baseUrl: location.origin }).getTrust());
}
