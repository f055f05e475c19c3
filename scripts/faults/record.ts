/** What a fault run leaves for its checks. The run is in test/faults; they are here so that `tsc` holds them to the rows' types. */
import type { Row } from '../../functions/app/basics/ports/store.ts';
import type { keys, partitions } from '../../functions/app/basics/storage/keys.ts';
import type { RowType } from '../../functions/app/basics/storage/row-types.ts';
import type { RefusalCode } from '../../functions/contract/refusals.ts';
import type { ItemEvent } from '../../functions/domain/items/events.ts';
import type { Transition } from '../../functions/domain/items/transition.ts';
import type { Trust } from '../../functions/evidence/trust.ts';
import type { ParafClient, Schemas } from '../../lib/client/index.ts';
import type { PeruriBooks } from '../../lib/local/peruri/control.ts';

/** The rows that the checks read, by their stored type. */
interface Sources {
  balance: typeof keys.balance;
  change: typeof partitions.feed;
  duty: typeof keys.job;
  engineDue: typeof keys.engineDue;
  item: typeof keys.item;
  ledgerEntry: typeof partitions.ledger;
  listed: typeof partitions.allItems;
  rebuild: typeof keys.rebuild;
  task: typeof keys.task;
  transition: typeof keys.transition;
}
type Checked = keyof Sources & RowType;
type StoredRow<Data> = Row<Data> & { pk: string; type: RowType };
type DataOf<Type extends Checked> = NonNullable<ReturnType<Sources[Type]>['data']>;

export interface Table {
  now: string;
  rows: StoredRow<unknown>[];
}

/** One command, as its sender saw it. */
export interface Command {
  story: string;
  operation: keyof ParafClient;
  itemId?: string;
  /** Its idempotency key. Where the command takes a text, this is it, so its transition can be found. */
  mark: string;
  hasText: boolean;
  /** Attempts that may or may not have taken effect. */
  unanswered: number;
  refusal?: RefusalCode;
  acknowledged?: { revision: number; root: string } | { root?: undefined };
}

/** Plain data: all that the checks judge by. */
export interface RunRecord extends Table {
  journal: Command[];
  /** Why a story could not be played to its end. */
  abandoned: string[];
  webhooks: {
    attempts: { headers: Record<string, string>; body: string; status: number }[];
    /** By project. */
    secrets: Record<string, string>;
  };
  /** The stamps that were bought. */
  units: number;
  /** The ids of the items that any mail named. */
  mailedAbout: Set<string>;
  /** By project. */
  stats: Record<string, Schemas['Stats']>;
  books: PeruriBooks;
  reconciliation: Schemas['Reconciliation'];
  trust: Trust;
  /** These three are by item. */
  sealing: Record<string, Schemas['EvidenceCheck']>;
  packs: Record<string, Uint8Array>;
  subjects: Record<string, Uint8Array | undefined>;
}

export const rowsOf = <Type extends Checked>({ rows }: Table, type: Type) =>
  rows.filter((row): row is StoredRow<DataOf<Type>> => row.type === type);
export const dataOf = <Type extends Checked>(table: Table, type: Type) =>
  rowsOf(table, type).map(({ data }) => data);
export const itemsOf = (table: Table) => dataOf(table, 'item');

/** Each item's transitions, in order. */
export function historiesOf(table: Table): Map<string, Transition[]> {
  const histories = new Map<string, Transition[]>(itemsOf(table).map(({ id }) => [id, []]));
  for (const transition of dataOf(table, 'transition'))
    histories.get(transition.entry.itemId)?.push(transition);
  for (const history of histories.values())
    history.sort((one, other) => one.entry.sequence - other.entry.sequence);
  return histories;
}

export const eventsIn = (history: Transition[]): ItemEvent[] => history.flatMap(({ entry }) => entry.events);

export const overdueJobsOf = (table: Table) =>
  dataOf(table, 'duty').filter(({ createdAt, notBefore = createdAt }) => notBefore <= table.now);
