import type { Flag } from '../../contract/flags.ts';
import { Refusal } from '../basics/refusal.ts';
import type { Item } from './item.ts';

const stopping: Flag[] = ['suspected_fraud', 'malicious_attachment'];

export function stoppingFlagsOf({ flags }: Item): Flag[] {
  return flags.filter((flag) => stopping.includes(flag));
}

/** No override passes these. */
export function requireClearFlags(item: Item): void {
  const flags = stoppingFlagsOf(item);
  if (flags.length === 0) return;
  throw new Refusal(
    'fraud_flag_uncleared',
    `The item is flagged ${flags.join(' and ')}. A person must clear that first, with a reason.`,
    {
      details: { flags },
    },
  );
}
