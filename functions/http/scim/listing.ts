import SCIMMY from 'scimmy';
import * as z from 'zod';
import { limits } from '../../contract/limits.ts';
import { parseInput } from '../../domain/basics/json-input.ts';
import { equalIn, type Filter, parseFilter } from './filter.ts';
import { orBadRequest } from './schemas.ts';

const Query = z.object({
  filter: z.string().optional(),
  startIndex: z.coerce.number().int().default(1),
  count: z.coerce.number().int().default(100),
  attributes: z.string().max(1000).optional(),
  excludedAttributes: z.string().max(1000).optional(),
});

export interface Query {
  filter?: Filter;
  startIndex: number;
  count: number;
  /** Which attributes the answer has. */
  attributes?: SCIMMY.Types.Filter;
  wantsMembers: boolean;
}

export function parseQuery(queryString: string): Query {
  const given = [...new URLSearchParams(queryString)].filter(([name, value]) => value || name === 'filter');
  const { filter, startIndex, count, ...chosen } = parseInput(Query, Object.fromEntries(given), 'query');
  const namesMembers = (list = '') => /(^|[,:\s])members\b/i.test(list);
  return {
    filter: filter === undefined ? undefined : parseFilter(filter),
    startIndex: Math.max(startIndex, 1),
    count: Math.min(Math.max(count, 0), limits.pageSize),
    attributes: orBadRequest('invalidValue', () => new SCIMMY.Resources.User(undefined, chosen).attributes),
    wantsMembers: chosen.attributes
      ? namesMembers(chosen.attributes)
      : !namesMembers(chosen.excludedAttributes),
  };
}

/** By the path of an attribute, in lowercase: how to find the one resource that has a value. */
export type Lookups<Found> = Record<string, (text: string) => Promise<Found | undefined>>;

/** Those that may match, in order of id. All are read only if a branch of the filter has no look-up. */
export async function candidatesFor<Found extends { id: string }>(
  filter: Filter | undefined,
  lookups: Lookups<Found>,
  readAll: () => Promise<Found[]>,
): Promise<Found[]> {
  const finders = (filter ?? [{}]).map((branch) =>
    Object.entries(lookups)
      .map(([path, find]) => ({ find, text: equalIn(branch, ...path.split('.')) }))
      .find(({ text }) => text !== undefined),
  );
  if (finders.includes(undefined)) return readAll();
  const found = await Promise.all(finders.map((finder) => finder?.find(finder.text ?? '')));
  const byId = new Map(found.flatMap((one) => (one ? [[one.id, one] as const] : [])));
  return [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Builds the ListResponse by hand, since SCIMMY's would page the results a second time. */
export async function listOf<Found>(
  all: Found[],
  { startIndex, count }: Pick<Query, 'startIndex' | 'count'>,
  show: (one: Found) => object | Promise<object>,
): Promise<object> {
  const Resources = await Promise.all(all.slice(startIndex - 1, startIndex - 1 + count).map(show));
  return {
    schemas: [SCIMMY.Messages.ListResponse.id],
    totalResults: all.length,
    startIndex,
    itemsPerPage: Resources.length,
    Resources,
  };
}
