import { AwsError } from '../aws/aws-error.ts';
import type { Caller } from '../aws/caller.ts';
import { jsonService, type Operation } from '../aws/json-protocol.ts';
import type { Epoch } from '../basics/activity.ts';
import type { CloudContext } from '../basics/context.ts';
import { startingWith } from '../basics/store.ts';
import type { TableSpec } from '../template/deployment.ts';
import { type Draft, draft, type RowChange, rowsPrefix } from './draft.ts';
import { type ActionName, type Input, type Row, validate } from './dynalite.ts';
import { openRequestTokens } from './request-tokens.ts';
import { parseTransaction, requireAllPassed, type Step, type StepOutcome } from './transaction.ts';

/** `onChange` runs inside the commit: what it stores reaches the disk together with the rows. */
export async function openDynamoDb(
  context: CloudContext,
  onChange: (change: RowChange, epoch: Epoch) => void,
) {
  const { store, iam, deployment } = context;
  const tokens = await openRequestTokens(context);
  let lastWriter: Promise<unknown> = Promise.resolve();

  function tableOf({ TableName }: Input): TableSpec {
    const table = deployment.tables.find(({ id }) => id === TableName);
    if (!table) throw new AwsError('ResourceNotFoundException', `There is no table ${TableName}`);
    return table;
  }

  function authorize(caller: Caller, permission: string, input: Input): void {
    const table = tableOf(input);
    const partitionKey = table.KeySchema[0]?.AttributeName ?? '';
    const value =
      (input.Item ?? input.Key)?.[partitionKey] ?? input.KeyConditions?.[partitionKey]?.AttributeValueList[0];
    iam.require(caller.role, {
      action: `dynamodb:${permission}`,
      resource: input.IndexName ? `${table.arn}/index/${input.IndexName}` : table.arn,
      keys: { 'dynamodb:LeadingKeys': Object.values(value ?? {}).map(String) },
    });
  }

  /** Writers take turns, so a condition still holds when its write lands. */
  function inTurn<T>(write: () => Promise<T>): Promise<T> {
    const turn = lastWriter.then(write).finally(store.flushed);
    lastWriter = turn.catch(() => {});
    return turn;
  }

  function commit(drafts: Draft[], epoch: Epoch): void {
    for (const { writes, change } of drafts) {
      writes.forEach(store.write);
      onChange(change, epoch);
    }
  }

  function read(action: ActionName, permission: string): Operation {
    return async (request, caller) => {
      const input = validate(action, request);
      authorize(caller, permission, input);
      return (await draft(store, tableOf(input), action, input)).output;
    };
  }

  function write(action: ActionName, permission: string): Operation {
    return (request, caller) => {
      const input = validate(action, request);
      authorize(caller, permission, input);
      return inTurn(async () => {
        const drafted = await draft(store, tableOf(input), action, input);
        commit([drafted], caller.epoch);
        return drafted.output;
      });
    };
  }

  function keyOf(input: Input): Row {
    const row = input.Item ?? input.Key ?? {};
    const names = tableOf(input).KeySchema.map((key) => key.AttributeName);
    return Object.fromEntries(names.map((name) => [name, row[name] ?? {}]));
  }

  async function tryStep({ action, input, returnsRowOnFailure }: Step): Promise<StepOutcome> {
    const table = tableOf(input);
    try {
      return { draft: await draft(store, table, action, input) };
    } catch (error) {
      if (!(error instanceof AwsError) || error.name !== 'ConditionalCheckFailedException') throw error;
      const lookUp = { TableName: table.id, Key: keyOf(input) };
      const found = returnsRowOnFailure ? await draft(store, table, 'getItem', lookUp) : undefined;
      return { reason: { Code: 'ConditionalCheckFailed', Message: error.message, ...found?.output } };
    }
  }

  const transact: Operation = (request, caller) => {
    const { steps, token, content } = parseTransaction(request);
    for (const step of steps) authorize(caller, step.permission, step.input);
    const rows = new Set(steps.map(({ input }) => JSON.stringify([input.TableName, keyOf(input)])));
    if (rows.size < steps.length) {
      throw new AwsError(
        'ValidationException',
        'A transaction cannot include multiple operations on one item',
      );
    }
    return inTurn(async () => {
      if (token && tokens.isRepeat(token, content)) return {};
      commit(requireAllPassed(steps, await Promise.all(steps.map(tryStep))), caller.epoch);
      if (token) tokens.remember(token, content);
      return {};
    });
  };

  return {
    serve: jsonService({
      GetItem: read('getItem', 'GetItem'),
      Query: read('query', 'Query'),
      PutItem: write('putItem', 'PutItem'),
      UpdateItem: write('updateItem', 'UpdateItem'),
      DeleteItem: write('deleteItem', 'DeleteItem'),
      TransactWriteItems: transact,
    }),
    async rows(): Promise<Row[]> {
      const tables = deployment.tables.map((table) => store.db.values(startingWith(rowsPrefix(table))).all());
      return (await Promise.all(tables)).flat() as Row[];
    },
  };
}
