import pMap from 'p-map';
import { decodeRow } from '../../functions/adapters/dynamodb/rows.ts';
import type { Item } from '../../functions/domain/items/item.ts';
import type { Transition } from '../../functions/domain/items/transition.ts';
import { download, downloadPack } from '../../lib/client/index.ts';
import { peruriControl } from '../../lib/local/peruri/control.ts';
import type { KillableCloud } from './cloud/killable.ts';
import type { Company } from './company.ts';
import type { Endpoint } from './endpoint.ts';
import { type Command, untilAnswered } from './people/caller.ts';

/** Plain data: all that the checks judge by. */
export type RunRecord = Awaited<ReturnType<typeof readRecord>>;
export type Table = Awaited<ReturnType<typeof readTable>>;

export async function readTable({ control }: KillableCloud) {
  const rows = (await control.rows()).map((row) => ({ pk: row.pk.S as string, ...decodeRow(row) }));
  return { now: (await control.now()).toISOString(), rows };
}

export const rowsOf = ({ rows }: Table, type: string) => rows.filter((row) => row.type === type);
export const dataOf = (table: Table, type: string) => rowsOf(table, type).map(({ data }) => data);
export const itemsOf = (table: Table) => dataOf(table, 'item') as Item[];

/** Each item's transitions, in order. */
export function historiesOf(table: Table): Map<string, Transition[]> {
  const histories = new Map(itemsOf(table).map(({ id }) => [id, []]));
  for (const transition of dataOf(table, 'transition'))
    histories.get(transition.entry.itemId)?.push(transition);
  for (const history of histories.values())
    history.sort((one, other) => one.entry.sequence - other.entry.sequence);
  return histories;
}

export const overdueJobsOf = (table: Table) =>
  dataOf(table, 'duty').filter(({ createdAt, notBefore = createdAt }) => notBefore <= table.now);

export async function readRecord(
  cloud: KillableCloud,
  { office, ringi, units }: Company,
  table: Table,
  played: { journal: Command[]; abandoned: string[]; webhooks: Endpoint['heard'] },
) {
  const { admin } = office;
  const ask = <Answer>(call: () => Promise<Answer>) => untilAnswered(cloud, call);
  const forEachItem = async <Value>(read: (path, item: Item) => Promise<Value>) => {
    const entryOf = async (item: Item) => [
      item.id,
      await ask(() => read({ projectId: item.projectId, itemId: item.id }, item)),
    ];
    return Object.fromEntries(await pMap(itemsOf(table), entryOf, { concurrency: 6 })) as Record<
      string,
      Value
    >;
  };
  const statsOf = async ({ projectId }) => [projectId, await ask(() => admin.getStats({ projectId }))];

  // Before the packs, since building one seals whatever is missing.
  const sealing = await forEachItem((path) => admin.checkEvidence(path));
  await forEachItem((path) => admin.requestPack(path));
  await cloud.settle();

  return {
    ...table,
    ...played,
    units,
    mailedAbout: new Set((await cloud.control.mail()).flatMap(({ text }) => text.match(/itm_\w+/g) ?? [])),
    stats: Object.fromEntries(await Promise.all([office, ringi].map(statsOf))),
    books: await peruriControl(cloud.origin).books(),
    reconciliation: await ask(admin.getReconciliation),
    trust: await ask(admin.getTrust),
    sealing,
    packs: await forEachItem((path) => downloadPack(admin, path).catch(unbuilt)),
    subjects: await forEachItem(async (path, { run }) => {
      if (!run?.subjectId) return undefined;
      return download((await admin.downloadItemDocument({ ...path, documentId: run.subjectId })).download);
    }),
  };
}

/** A pack that Paraf refuses to build is a finding, and no reason to stop. */
function unbuilt(error: Error): Uint8Array {
  if (!error.message.includes('could not be built')) throw error;
  return new Uint8Array();
}
