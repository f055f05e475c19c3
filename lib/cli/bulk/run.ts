import { createClient, type ParafClient, ParafRefusal } from '../../client/index.ts';
import { accessToken, chosenUrl } from '../account/token.ts';
import { print } from '../output/terminal.ts';
import type { CsvFile, RowFault } from './csv-file.ts';

export interface BulkOptions {
  url?: string;
  encoding: string;
  dryRun?: boolean;
}

/** One thing to do for a row. `perform` is absent if nothing needs to change. */
export interface RowAction {
  row: number;
  summary: string;
  perform?(): Promise<unknown>;
}

export interface Plan {
  actions: RowAction[];
  faults: RowFault[];
}

export async function connect(options: BulkOptions): Promise<ParafClient> {
  const baseUrl = await chosenUrl(options);
  return createClient({ baseUrl, token: process.env.PARAF_TOKEN || (() => accessToken(baseUrl)) });
}

/** A file with a fault changes nothing. After that, one refused row does not stop the others. */
export async function carryOut(csv: CsvFile, plan: Plan, { dryRun }: BulkOptions): Promise<void> {
  if (csv.ignoredHeadings.length > 0) print(`Ignored columns: ${csv.ignoredHeadings.join(', ')}`);
  const faults = [...csv.faults, ...plan.faults].sort((one, other) => one.row - other.row);
  if (faults.length > 0) {
    print(...faults.map(({ row, message }) => `Row ${row}: ${message}`));
    throw new Error('Nothing was done. Mend these rows, and run it again.');
  }

  const refused: RowFault[] = [];
  for (const [index, { row, summary, perform }] of plan.actions.entries()) {
    const refusal = dryRun ? undefined : await refusalOf(perform);
    if (refusal) refused.push({ row, message: refusal });
    print(`[${index + 1}/${plan.actions.length}] Row ${row}: ${summary}${refusal ? ' (refused)' : ''}`);
  }

  const toDo = plan.actions.filter(({ perform }) => perform).length;
  const unchanged = `${plan.actions.length - toDo} unchanged`;
  if (dryRun) return print(`Dry run: ${toDo} to do, ${unchanged}. Nothing was done.`);
  print(`${toDo - refused.length} done, ${unchanged}, ${refused.length} refused.`);
  if (refused.length === 0) return;
  print(...refused.map(({ row, message }) => `Row ${row}: ${message}`));
  throw new Error('Mend the refused rows, and run it again. The others will not be done twice.');
}

async function refusalOf(perform: RowAction['perform']): Promise<string | undefined> {
  try {
    await perform?.();
    return undefined;
  } catch (error) {
    // A 401, or an error that is no refusal, would fail every later row too, so stop.
    if (error instanceof ParafRefusal && error.status !== 401) return error.message;
    throw new Error(`${(error as Error).message}\nRun it again to go on. Nothing will be done twice.`, {
      cause: error,
    });
  }
}
