import type { HeldEnvelope } from './envelope-store.ts';
import type { Act, Fault } from './protocol.ts';
import { MEKARI_CONTROL_PATH } from './settings.ts';

/** Each call is scoped to one signer's email, so tests can share one stand-in. */
export interface MekariControl {
  /** Oldest first. */
  envelopes(email: string): Promise<HeldEnvelope[]>;
  /** The specimen authority's certificate, as PEM. */
  authority(): Promise<string>;
  /** Acts on that signer's latest envelope. It returns once the callback has been answered. */
  act(act: Act, email: string, reason?: string): Promise<void>;
  failNext(fault: Fault, email: string, times?: number): Promise<void>;
}

export function mekariControl(origin: string): MekariControl {
  async function call(path: string, body?: object): Promise<string> {
    const init = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`${origin}${MEKARI_CONTROL_PATH}${path}`, init);
    const text = await response.text();
    if (!response.ok) throw new Error(`The Mekari stand-in refused ${path}: ${text}`);
    return text;
  }

  return {
    envelopes: async (email) => JSON.parse(await call(`/envelopes?${new URLSearchParams({ email })}`)),
    authority: () => call('/authority'),
    act: async (act, email, reason) => void (await call('/acts', { act, email, reason })),
    failNext: async (fault, email, times) => void (await call('/faults', { fault, email, times })),
  };
}
