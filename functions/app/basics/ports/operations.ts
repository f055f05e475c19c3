import type { ModelFault } from '../../../contract/model.ts';
import type { ProviderBooks } from '../../../domain/stamps/reconciliation.ts';

export interface MailStanding {
  canSend: boolean;
  isInSandbox: boolean;
  isSenderVerified: boolean;
}

/** The stamp provider's balance, or why it could not be read. */
export type ProviderStanding = { balance: number; unstamped: number } | { fault: string };

/** Empty if the model answers. */
export type ModelStanding = { fault?: ModelFault; reason?: string };

/** The stamp provider's balance, and whether each of these serials has been used. */
export type AskForBooks = (serials: string[]) => Promise<ProviderBooks | { fault: string }>;
