import { isDeepStrictEqual } from 'node:util';
import { Webhook } from 'standardwebhooks';
import type { ItemChange } from '../../../functions/contract/events.ts';
import { dataOf, type RunRecord } from '../record.ts';

const nameOf = ({ itemId, revision }: ItemChange) => `Revision ${revision} of ${itemId}`;

/** The endpoint accepted each change of the feed, under one id and with a true signature, and was sent no other. */
export function* undeliveredChanges(record: RunRecord) {
  const feed = new Map(dataOf(record, 'change').map((change) => [nameOf(change), change]));
  const ids = new Map<string, string>();
  const accepted = new Set<string>();

  for (const { headers, body, status } of record.webhooks.attempts) {
    const { data }: { data: ItemChange } = JSON.parse(body);
    const [name, id] = [nameOf(data), headers['webhook-id'] ?? ''];
    if (!isDeepStrictEqual(data, feed.get(name))) yield `${name} was sent, and is not so in the feed`;
    if ((ids.get(name) ?? id) !== id) yield `${name} was sent under two ids`;
    ids.set(name, id);
    if (!isSigned(record.webhooks.secrets[data.projectId] ?? '', headers, body))
      yield `${name} has a wrong signature`;
    if (status === 200) accepted.add(name);
  }
  for (const name of feed.keys()) {
    if (!accepted.has(name)) yield `${name} was never delivered`;
  }
}

/** The library's own check would refuse the cloud's clock, which is ahead. */
function isSigned(secret: string, headers: Record<string, string>, body: string): boolean {
  const at = new Date(Number(headers['webhook-timestamp']) * 1000);
  return headers['webhook-signature'] === new Webhook(secret).sign(headers['webhook-id'] ?? '', at, body);
}
