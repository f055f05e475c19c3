import type { CredentialRequest, SigningCredential } from '../../contract/credentials.ts';
import type { RunStep } from '../../contract/runs.ts';
import { Refusal } from '../../domain/basics/refusal.ts';
import { requireTiers, tierOf } from '../../domain/signing/tiers.ts';
import type { SigningCall } from '../basics/call.ts';
import { countServiceCode, type Signer } from './challenges.ts';

/** Tells a signer, before they try, whom the signing service will certify and what it will ask for. */
export async function lookUpCredential(
  { tx, once, services }: SigningCall,
  { step, signer, email }: { step: RunStep; signer: Signer; email: string },
  { sendCode }: CredentialRequest,
): Promise<SigningCredential> {
  if (tierOf(step) !== 'global') throw new Refusal('wrong_step', 'Only the global tier has credentials.');
  requireTiers([step], services.tiers);
  if (sendCode) await countServiceCode(tx, signer, email);
  return once('credential', () => services.pdf.credential({ email, sendCode }));
}
