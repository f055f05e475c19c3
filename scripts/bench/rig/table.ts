import {
  type AttributeValue,
  DynamoDBClient,
  type TransactWriteItem,
  TransactWriteItemsCommand,
} from '@aws-sdk/client-dynamodb';
import { cloudControl } from '../../../lib/local/cloud/control-client.ts';
import type { BenchCloud } from './cloud.ts';

export type Row = Record<string, AttributeValue>;

export const idOf = ({ pk, sk }: Row) => JSON.stringify([pk?.S, sk?.S]);

export function keyOf({ Put, Delete, ConditionCheck }: TransactWriteItem): Row {
  const { pk, sk } = Put?.Item ?? (Delete ?? ConditionCheck)?.Key ?? {};
  if (!pk || !sk) throw new Error('A write names no row.');
  return { pk, sk };
}

/** Direct access to the table, bypassing the API, for setting up a measure. */
export async function openTable(cloud: BenchCloud) {
  const TableName = (await cloud.specOf('api')).Environment.Variables.TABLE;
  const client = new DynamoDBClient({ endpoint: cloud.origin });
  return {
    rows: async () => (await cloudControl(cloud.origin).rows()) as unknown as Row[],
    /** Up to 100 rows in all. */
    async write(rows: Row[], removed: Row[] = []): Promise<void> {
      const TransactItems = [
        ...rows.map((Item) => ({ Put: { TableName, Item } })),
        ...removed.map((Key) => ({ Delete: { TableName, Key } })),
      ];
      await client.send(new TransactWriteItemsCommand({ TransactItems }));
    },
  };
}
