import type { RunRecord } from '../record.ts';
import { lostCommands } from './commands.ts';
import { wrongCounters } from './counters.ts';
import { unaccountedUnits } from './ledger.ts';
import { unsoundPacks } from './packs.ts';
import { repeatedSteps } from './steps.ts';
import { stuckItems } from './stuck.ts';
import { undeliveredChanges } from './webhooks.ts';

export const checks = {
  'no acknowledged command is lost': lostCommands,
  'no step advanced twice': repeatedSteps,
  'no item is stuck without being blocked': stuckItems,
  'every pack verifies': unsoundPacks,
  'the counters equal a recount': wrongCounters,
  "the ledger accounts for the provider's books": unaccountedUnits,
  'every change reaches the webhook': undeliveredChanges,
};

export async function findingsOf(check: keyof typeof checks, record: RunRecord): Promise<string[]> {
  const findings: string[] = [];
  for await (const finding of checks[check](record)) findings.push(finding);
  return findings;
}
