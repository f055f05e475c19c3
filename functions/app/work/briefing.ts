import pMap from 'p-map';
import type { Brief } from '../../contract/work.ts';
import type { Item, ItemDocument } from '../../domain/items/item.ts';
import { briefOf } from '../../domain/work/brief.ts';
import type { DraftingCall } from '../basics/call.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import { readAgents } from '../directory/intake-settings.ts';
import { readPolicy } from '../directory/project-policy.ts';
import { textOfVersion } from '../items/documents/version-text.ts';

const charactersPerBrief = 120_000;
const sendBacksPerBrief = 10;

/** For an item that is claimed. */
export async function loadBrief(call: DraftingCall, item: Item): Promise<Brief> {
  const { tx } = call;
  const maxCharacters = Math.floor(charactersPerBrief / item.documents.length);
  const readText = async ({ current }: ItemDocument) => {
    const version = await tx.require(keys.version(current));
    const { text, truncated, unreadable, pagesWithoutText } = await textOfVersion(
      call,
      version,
      maxCharacters,
    );
    return [current.documentId, { text, truncated, unreadable, pagesWithoutText }] as const;
  };
  const [policy, agents, texts, { rows }] = await Promise.all([
    readPolicy(tx, item.projectId),
    readAgents(tx, item.projectId),
    pMap(item.documents, readText, { concurrency: 10 }),
    tx.store.list(partitions.sendBacks(item.id), { limit: sendBacksPerBrief, descending: true }),
  ]);
  return briefOf(item, {
    policy,
    agent: agents.find(({ id }) => id === item.claim?.agentId),
    texts: new Map(texts),
    sendBacks: rows.map(({ data }) => data).reverse(),
  });
}
