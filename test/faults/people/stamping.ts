import { paginate, type Schemas } from '../../../lib/client/index.ts';
import { peruriControl } from '../../../lib/local/peruri/control.ts';
import { asSeen } from '../../../lib/local/signing-acts.ts';
import { type ItemPath, stampBox } from '../../support/office.ts';
import type { Scene } from './play.ts';

export async function stamp(scene: Scene, path: ItemPath, item: Schemas['Item']) {
  const { story, office, send } = scene;
  const { api } = office.finance;
  const { stampId } = item.awaiting;
  if (stampId) return item.blocked?.code.startsWith('stamp_') ? settle(scene, path, stampId) : undefined;

  const prepare = () =>
    send(api, 'prepareStamp', () => ({ ...path, body: { ...asSeen(item), placement: stampBox } }));
  // A race is one person with the page open twice.
  const prepared = await Promise.all(story.isRace ? [prepare(), prepare()] : [prepare()]);
  await Promise.all(
    prepared.map(
      (one) => one && send(api, 'confirmStamp', () => ({ ...path, body: { stampId: one.stampId } })),
    ),
  );
  return undefined;
}

/** As docs/e-meterai.md says: follow the reconciliation's suggestion, or else look for the document at the provider. */
async function settle(scene: Scene, path: ItemPath, stampId: string) {
  const { api } = scene.office.finance;
  const { held } = await scene.ask(() => api.getReconciliation());
  const stamp = held.find((one) => one.stampId === stampId);
  if (!stamp) return undefined;
  const outcome = stamp.suggestion ?? (stamp.state === 'unknown' && (await outcomeByTheBooks(scene, stamp)));
  return (
    outcome && scene.send(api, 'settleStamp', (reason) => ({ ...path, body: { stampId, outcome, reason } }))
  );
}

async function outcomeByTheBooks({ cloud, office, ask }: Scene, { itemId, since }: Schemas['HeldStamp']) {
  const now = await cloud.despiteKills(cloud.control.now);
  if (now.getTime() - Date.parse(since) < 10 * 60_000) return undefined;

  const { serials } = await cloud.despiteKills(peruriControl(cloud.origin).books);
  const ledger = [];
  const list = (input) => ask(() => office.finance.api.listLedger(input));
  for await (const entry of paginate(list, { query: { limit: 200 } })) ledger.push(entry);
  const strays = serials.filter(
    ({ serial, documentNumber }) =>
      documentNumber === itemId && !ledger.some((entry) => entry.serial === serial),
  );
  const writtenOff = ledger.filter(
    (entry) => entry.itemId === itemId && entry.to === 'writtenOff' && !entry.serial,
  );
  return strays.length > writtenOff.length ? 'write_off' : 'release';
}
