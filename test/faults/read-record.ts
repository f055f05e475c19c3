import pMap from 'p-map';
import { decodeRow } from '../../functions/adapters/dynamodb/rows.ts';
import type { Item } from '../../functions/domain/items/item.ts';
import { download, downloadPack } from '../../lib/client/index.ts';
import { peruriControl } from '../../lib/local/peruri/control.ts';
import { type Command, itemsOf, type RunRecord, type Table } from '../../scripts/faults/record.ts';
import { storedRows } from '../support/stored-rows.ts';
import type { KillableCloud } from './cloud/killable.ts';
import type { Company } from './company.ts';
import type { Endpoint } from './endpoint.ts';
import { untilAnswered } from './people/caller.ts';

export async function readTable({ control }: KillableCloud) {
  const rows = (await storedRows(control)).map((row) => ({ pk: row.pk, ...decodeRow(row) }));
  return { now: (await control.now()).toISOString(), rows };
}

export async function readRecord(
  cloud: KillableCloud,
  { office, ringi, units }: Company,
  table: Table,
  played: { journal: Command[]; abandoned: string[]; webhooks: Endpoint['heard'] },
): Promise<RunRecord> {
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
