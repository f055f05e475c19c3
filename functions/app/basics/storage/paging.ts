import type { Page, PageQuery } from '../../../contract/primitives.ts';
import { invalidField } from '../../../domain/basics/refusal.ts';
import type { Partition } from '../ports/store.ts';
import type { Store } from './transaction.ts';

export function cursorOf(sk: string | undefined): string | undefined {
  return sk && Buffer.from(sk).toString('base64url');
}

export function positionOf(cursor: string | undefined): string | undefined {
  if (cursor === undefined) return undefined;
  const sk = Buffer.from(cursor, 'base64url').toString();
  if (cursorOf(sk) !== cursor)
    throw invalidField('cursor', 'malformed', 'Expected the nextCursor of an earlier page');
  return sk;
}

export async function readPage<Data>(
  store: Store,
  partition: Partition<Data>,
  { limit, cursor }: PageQuery,
  order: 'ascending' | 'descending' = 'ascending',
): Promise<Page<Data>> {
  // One row more than asked for shows whether the list goes on.
  const range = { limit: limit + 1, after: positionOf(cursor), descending: order === 'descending' };
  const { rows, last } = await store.list(partition, range);
  const shown = rows.slice(0, limit);
  return {
    entries: shown.map((row) => row.data),
    nextCursor: cursorOf(rows.length > limit ? shown.at(-1)?.sk : last),
  };
}

export async function mapPage<From, To>(
  page: Page<From>,
  view: (entry: From) => To | Promise<To>,
): Promise<Page<To>> {
  return { ...page, entries: await Promise.all(page.entries.map(view)) };
}

export async function readAll<Data>(
  store: Store,
  partition: Partition<Data>,
  from?: string,
): Promise<Data[]> {
  const all: Data[] = [];
  let after = from;
  do {
    const { rows, last } = await store.list(partition, { limit: 1000, after });
    all.push(...rows.map((row) => row.data));
    after = last;
  } while (after);
  return all;
}
