import { isDeepStrictEqual } from 'node:util';
import { emptyLedger } from '../../../functions/domain/stamps/ledger.ts';
import { dataOf, eventsIn, historiesOf, itemsOf, type RunRecord } from '../record.ts';

/** Every hold has been settled by now, so the ledger and the provider's books must agree exactly. */
export function* unaccountedUnits(record: RunRecord) {
  const { books, units, reconciliation } = record;
  const [{ balance, unusedSerials } = emptyLedger] = dataOf(record, 'balance');
  const sums = { ...emptyLedger.balance };
  for (const entry of dataOf(record, 'ledgerEntry')) {
    if (entry.from) sums[entry.from] -= entry.units;
    sums[entry.to] += entry.units;
  }
  if (!isDeepStrictEqual(sums, balance))
    yield `The entries add up to ${JSON.stringify(sums)}, not the balance`;

  const stamped = itemsOf(record).flatMap(({ id, run }) =>
    run?.stamp ? { id, serial: run.stamp.serial } : [],
  );
  const pairs = {
    'units bought': [Object.values(balance).reduce((sum, figure) => sum + figure), units],
    'units available': [balance.available, books.balance],
    'serials sold': [balance.spent + balance.unused + balance.writtenOff, books.serials.length],
    'stamps on documents': [balance.spent, new Set(stamped.map(({ serial }) => serial)).size],
    'units held': [balance.reserved + balance.unknown, 0],
  };
  for (const [name, [ours, real]] of Object.entries(pairs)) {
    if (ours !== real) yield `The ledger has ${ours} ${name}, and there are ${real}`;
  }
  if (reconciliation.result !== 'agrees') yield `The reconciliation ${reconciliation.result}`;

  const sold = new Map(books.serials.map((one) => [one.serial, one]));
  for (const { id, serial } of stamped) {
    const { status, documentNumber } = sold.get(serial) ?? {};
    if (status !== 'STAMP' || documentNumber !== id) yield `The provider does not have the stamp of ${id}`;
  }
  for (const { serial } of unusedSerials) {
    if (sold.get(serial)?.status !== 'NOTSTAMP') yield `${serial} is kept as unused, and is not`;
  }
  yield* secondSerials(record);
}

/** No second serial without an operator's recorded decision. */
function* secondSerials(record: RunRecord) {
  for (const [itemId, history] of historiesOf(record)) {
    const decisions = eventsIn(history).filter(
      (event) => event.type === 'stamp.settled' && event.outcome !== 'retry',
    );
    const { length } = record.books.serials.filter(({ documentNumber }) => documentNumber === itemId);
    if (length > 1 + decisions.length)
      yield `${itemId} has ${length} serials after ${decisions.length} settlements`;
  }
}
