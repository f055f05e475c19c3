import { randomUUID } from 'node:crypto';
import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import { unmarshall } from '@aws-sdk/util-dynamodb';
import type { StreamRecord } from 'aws-lambda';
import type { Key, Row, Write } from '../../app/basics/ports/store.ts';
import { formatVersionOf, inTodaysFormat } from '../../app/basics/storage/row-formats.ts';
import { dueIndex } from '../../contract/deployment.ts';

export type Attributes = Record<string, string | number>;

export function keyAttributes({ pk, sk }: Pick<Key<unknown>, 'pk' | 'sk'>): Attributes {
  return { pk, sk };
}

/** The content is one JSON text, so that users' fields come back exactly, however they are nested. */
export function encodeRow({ key, data, dueAt, discardAt }: Write & { op: 'put' }): Attributes {
  const attributes: Attributes = {
    ...keyAttributes(key),
    type: key.type,
    formatVersion: formatVersionOf(key.type),
    etag: randomUUID(),
    data: JSON.stringify(data),
  };
  if (dueAt) {
    attributes[dueIndex.partitionKey] = String(Math.floor(Math.random() * dueIndex.shards));
    attributes[dueIndex.sortKey] = dueAt;
  }
  if (discardAt) attributes.discardAt = Math.ceil(Date.parse(discardAt) / 1000);
  return attributes;
}

/** An upgraded row keeps its etag, and is stored anew only by its next write. */
export function decodeRow<Data>(attributes: Attributes): Row<Data> & { type: string } {
  const text = (name: string) => String(attributes[name] ?? '');
  return {
    type: text('type'),
    sk: text('sk'),
    etag: text('etag'),
    dueAt: text(dueIndex.sortKey) || undefined,
    data: inTodaysFormat(text('type'), Number(attributes.formatVersion), JSON.parse(text('data'))) as Data,
  };
}

/** A row as the table's stream gives it. Lambda's type for an attribute value is looser than the SDK's. */
export function decodeImage(image: StreamRecord['NewImage'] = {}) {
  return decodeRow(unmarshall(image as Record<string, AttributeValue>));
}
