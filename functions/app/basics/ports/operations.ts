import type { ModelFault } from '../../../contract/model.ts';
import type { ProviderBooks } from '../../../domain/stamps/reconciliation.ts';

export interface MailStatus {
  canSend: boolean;
  isInSandbox: boolean;
  isSenderVerified: boolean;
}

/** The stamp provider's balance, or why it could not be read. */
export type ProviderBalance = { balance: number; unstamped: number } | { fault: string };

/** Empty if the model answers. */
export type ModelStatus = { fault?: ModelFault; reason?: string };

/** The stamp provider's balance, and whether each of these serials has been used. */
export type AskForBooks = (serials: string[]) => Promise<ProviderBooks | { fault: string }>;
