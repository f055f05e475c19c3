import { Refusal } from '../../../functions/domain/basics/refusal.ts';
import { Form, faultsOfForm } from '../../../functions/domain/policy/form.ts';
import { queueOf } from '../../../functions/domain/policy/policy.ts';
import { chooseQueue } from '../../../functions/domain/policy/queues.ts';
import type { Schemas } from '../../client/index.ts';
import { BadRow } from './cells.ts';
import type { SendRow } from './send-rows.ts';

type Config = Schemas['QueueConfig'];

/** The queue that the API will choose. Without a definition, a row is a signature request. */
export function queueIdOf({ queue }: SendRow, config: Config, definitionId?: string): string | undefined {
  const isRequest = definitionId === undefined;
  const type = isRequest ? 'document' : undefined;
  try {
    return chooseQueue(config, { queue, type }, { mayStayOutside: isRequest }).queue;
  } catch (error) {
    throw error instanceof Refusal ? new BadRow(error.message) : error;
  }
}

/**
 * Refuses a row with a value that the API cannot read. The API would keep it for correction, but a sent row cannot be
 * corrected.
 */
export function requireReadableFields({ fields }: SendRow, config: Config, queueId?: string): void {
  const { search, fields: declared = [] } = queueOf(config, queueId) ?? {};
  const searchedOnly = (['amount', 'date'] as const)
    .map((type) => ({ id: search?.[type] ?? type, type }))
    .filter(({ id }) => !declared.some((field) => field.id === id));
  const form = new Form({ queue: queueId, fields }, config, searchedOnly);

  // Blanks are left to the API, which fills some in.
  const found = faultsOfForm(form).filter(({ id }) => form.has(id));
  // A foreign currency in the `currency` column makes every amount unreadable. Report that as one fault.
  const stated = form.foreignCurrencyOf('currency');
  const others = found.filter(({ id }) => !stated || (id !== 'currency' && form.typeOf(id) !== 'amount'));
  const ofCurrency = {
    id: 'currency',
    fault: { message: `It is ${stated}, and the project's currency is ${config.currency}` },
  };
  const faults = others.length < found.length ? [ofCurrency, ...others] : others;
  if (faults.length > 0)
    throw new BadRow(faults.map(({ id, fault }) => `field:${id}: ${fault.message}`).join('; '));
}
