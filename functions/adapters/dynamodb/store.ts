import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, GetCommand, paginateQuery, QueryCommand } from '@aws-sdk/lib-dynamodb';
import type { Key, Partition, Range, Table } from '../../app/basics/ports/store.ts';
import { dueIndex } from '../../contract/deployment.ts';
import { clientOptions } from '../client-options.ts';
import { commit } from './commit.ts';
import { decodeRow, keyAttributes } from './rows.ts';

export function dynamoStore(table: string): Table {
  const client = DynamoDBDocumentClient.from(new DynamoDBClient(clientOptions()));
  return {
    async get<Data>(key: Key<Data>) {
      const { Item } = await client.send(
        new GetCommand({ TableName: table, Key: keyAttributes(key), ConsistentRead: true }),
      );
      return Item && decodeRow<Data>(Item);
    },

    async list<Data>({ pk }: Partition<Data>, { limit, after, descending = false }: Range) {
      const beyond = after ? ` AND sk ${descending ? '<' : '>'} :after` : '';
      const { Items = [], LastEvaluatedKey } = await client.send(
        new QueryCommand({
          TableName: table,
          KeyConditionExpression: `pk = :pk${beyond}`,
          ExpressionAttributeValues: { ':pk': pk, ...(after && { ':after': after }) },
          ScanIndexForward: !descending,
          Limit: limit,
          ConsistentRead: true,
        }),
      );
      return { rows: Items.map((item) => decodeRow<Data>(item)), last: LastEvaluatedKey?.sk };
    },

    commit: (writes) => commit(client, table, writes),

    async *due(shard, now) {
      const pages = paginateQuery(
        { client, pageSize: 200 },
        {
          TableName: table,
          IndexName: dueIndex.name,
          KeyConditionExpression: `${dueIndex.partitionKey} = :shard AND ${dueIndex.sortKey} <= :now`,
          ExpressionAttributeValues: { ':shard': String(shard), ':now': now },
        },
      );
      for await (const { Items = [] } of pages) {
        yield* Items.map(({ pk, sk }) => ({ pk: String(pk), sk: String(sk) }));
      }
    },
  };
}
