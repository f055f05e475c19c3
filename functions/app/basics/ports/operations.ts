import type { ModelFault } from '../../../contract/model.ts';
import type { ProviderBooks } from '../../../domain/stamps/reconciliation.ts';

export interface MailStanding {
  canSend: boolean;
  isInSandbox: boolean;
  isSenderVerified: boolean;
}

/** What the stamp provider says, or why it does not. */
export type ProviderStanding = { balance: number; unstamped: number } | { fault: string };

/** Empty if the model answers. */
export type ModelStanding = { fault?: ModelFault; reason?: string };

/** The provider's standing, with the status of these serials. */
export type AskForBooks = (serials: string[]) => Promise<ProviderBooks | { fault: string }>;
