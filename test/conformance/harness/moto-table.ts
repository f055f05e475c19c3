import { CreateTableCommand, type CreateTableInput, DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, paginateScan } from '@aws-sdk/lib-dynamodb';
import { vi } from 'vitest';
import { decodeRow } from '../../../functions/adapters/dynamodb/rows.ts';
import { dynamoStore } from '../../../functions/adapters/dynamodb/store.ts';
import type { TableSpec } from '../../../lib/local/cloud/template/deployment.ts';

/** By an SDK call, because moto's CloudFormation drops properties without a word. */
export async function createTable(endpoint: string, spec: TableSpec) {
  const client = new DynamoDBClient({ endpoint });
  const { id: TableName, KeySchema, AttributeDefinitions, GlobalSecondaryIndexes } = spec;
  const { TableDescription } = await client.send(
    new CreateTableCommand({
      TableName,
      KeySchema,
      AttributeDefinitions,
      GlobalSecondaryIndexes,
      BillingMode: 'PAY_PER_REQUEST',
      StreamSpecification: { StreamEnabled: true, ...spec.StreamSpecification },
    } as CreateTableInput),
  );
  // The adapter takes its endpoint from the environment, as it does in a function.
  vi.stubEnv('AWS_ENDPOINT_URL_DYNAMODB', endpoint);

  return {
    streamArn: TableDescription?.LatestStreamArn ?? '',
    store: dynamoStore(TableName),
    async rows() {
      const found = [];
      const pages = paginateScan({ client: DynamoDBDocumentClient.from(client) }, { TableName });
      for await (const { Items = [] } of pages) found.push(...Items);
      return found.map((row) => ({ pk: row.pk, ...decodeRow(row) }));
    },
  };
}
