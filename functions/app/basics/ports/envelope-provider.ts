import type { Placement } from '../../../contract/placement.ts';

export interface EnvelopeOrder {
  file: Uint8Array;
  fileName: string;
  /** In the order of signing. The box and the page's size are both as the page is displayed. */
  signers: { name: string; email: string; box: Placement; page: { width: number; height: number } }[];
  callbackUrl: string;
}

/** `refused` means that no envelope can have been made. If one may have been, the outcome is `unknown`. */
export type EnvelopeAnswer =
  { outcome: 'created'; reference: string } | { outcome: 'refused' | 'unknown'; cause: string };

export type EnvelopeStatus =
  { state: 'waiting' | 'completed' } | { state: 'declined' | 'ended'; cause: string };

/** A certified provider, which identifies signers and takes their signatures itself. */
export interface EnvelopeProvider {
  /** It costs money, and a repeat makes a second envelope. It never throws. */
  create(order: EnvelopeOrder): Promise<EnvelopeAnswer>;
  status(reference: string): Promise<EnvelopeStatus>;
  download(reference: string): Promise<Uint8Array>;
  /** Returns once nobody can sign it any more. It may be repeated. */
  void(reference: string): Promise<void>;
  /** Fails unless the provider accepts the account. */
  probe(): Promise<void>;
}
