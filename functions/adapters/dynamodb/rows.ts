import { randomUUID } from 'node:crypto';
import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import type { Key, Row, Write } from '../../app/basics/ports/store.ts';
import { formatVersionOf, inTodaysFormat } from '../../app/basics/storage/row-formats.ts';
import { dueIndex } from '../../contract/deployment.ts';

export type Attributes = Record<string, AttributeValue>;

export function keyAttributes({ pk, sk }: Pick<Key<unknown>, 'pk' | 'sk'>): Attributes {
  return { pk: { S: pk }, sk: { S: sk } };
}

/** The content is one JSON text, so that users' fields come back exactly, however they are nested. */
export function encodeRow({ key, data, dueAt, discardAt }: Write & { op: 'put' }): Attributes {
  const attributes: Attributes = {
    ...keyAttributes(key),
    type: { S: key.type },
    formatVersion: { N: String(formatVersionOf(key.type)) },
    etag: { S: randomUUID() },
    data: { S: JSON.stringify(data) },
  };
  if (dueAt) {
    attributes[dueIndex.partitionKey] = { S: String(Math.floor(Math.random() * dueIndex.shards)) };
    attributes[dueIndex.sortKey] = { S: dueAt };
  }
  if (discardAt) attributes.discardAt = { N: String(Math.ceil(Date.parse(discardAt) / 1000)) };
  return attributes;
}

/** For the table and its stream. An upgraded row keeps its etag, and is stored anew only by its next write. */
export function decodeRow<Data>(
  attributes: Record<string, { S?: string; N?: string }>,
): Row<Data> & { type: string } {
  const text = (name: string) => attributes[name]?.S ?? '';
  const version = Number(attributes.formatVersion?.N);
  return {
    type: text('type'),
    sk: text('sk'),
    etag: text('etag'),
    dueAt: attributes[dueIndex.sortKey]?.S,
    data: inTodaysFormat(text('type'), version, JSON.parse(text('data'))) as Data,
  };
}
