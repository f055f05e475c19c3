import { isDeepStrictEqual } from 'node:util';
import { type ParafClient, paginate, type Schemas } from '../../client/index.ts';
import { print } from '../output/terminal.ts';
import { readCsv } from './csv-file.ts';
import { PositionTree } from './position-tree.ts';
import { type ListedPerson, rosterOf, rosterShape } from './roster.ts';
import { type BulkOptions, carryOut, connect, type RowAction } from './run.ts';

export interface ImportOptions extends BulkOptions {
  project?: string;
  invite: boolean;
}

interface Directory {
  api: ParafClient;
  tree: PositionTree;
  people: Map<string, Schemas['Person']>;
  members: Map<string, Schemas['Member']>;
}

const placeLists = ['roles', 'departments', 'capabilities'] as const;

export async function importPeople(file: string, options: ImportOptions): Promise<void> {
  const { project: projectId } = options;
  const csv = await readCsv(file, options.encoding, rosterShape);
  const roster = await rosterOf(csv);
  const api = await connect(options);
  if (!(await api.getMe()).person?.permissions.includes('operator.admin')) {
    throw new Error('Importing people needs a person with the operator.admin permission.');
  }
  if (!projectId && roster.people.some((person) => placeLists.some((list) => person[list]))) {
    print('Without --project, roles, departments and capabilities are not used.');
  }

  const [positions, archived, people, members] = await Promise.all([
    allOf(paginate(api.listPositions, { query: { limit: 200 } })),
    allOf(paginate(api.listPositions, { query: { limit: 200, archived: 'true' } })),
    allOf(paginate(api.listPeople, { query: { limit: 200 } })),
    projectId ? allOf(paginate(api.listMembers, { projectId, query: { limit: 200 } })) : [],
  ]);
  const tree = new PositionTree([...positions, ...archived], roster, people);
  const directory = { api, tree, people: byEmail(people), members: byEmail(members) };
  const { actions, faults } = tree.plan(api);
  const personal =
    faults.length > 0 ? [] : roster.people.map((person) => actionFor(person, directory, options));
  await carryOut(csv, { actions: [...actions, ...personal], faults: [...roster.faults, ...faults] }, options);
}

function actionFor(
  listed: ListedPerson,
  { api, tree, people, members }: Directory,
  { project: projectId, invite }: ImportOptions,
): RowAction {
  const { row, name, email, language, permissions } = listed;
  const stored = people.get(email);
  const who = `${name} <${email}>`;
  if (stored?.status === 'inactive') return { row, summary: `${who} is deactivated, and stays so` };

  const details = { name, language, permissions, positions: holdingsOf(listed, stored, tree) };
  const changes = stored && differences(details, stored);
  const member = members.get(email);
  const place = Object.fromEntries(placeLists.map((list) => [list, listed[list] ?? member?.[list]]));
  const joins = projectId !== undefined && (!member || Object.keys(differences(place, member)).length > 0);
  const changed = [...Object.keys(changes ?? {}), ...(joins ? ['membership'] : [])];
  if (stored && changed.length === 0) return { row, summary: `${who} is unchanged` };

  const perform = async () => {
    const { id: personId } = stored ?? (await api.createPerson({ body: { ...details, email, invite } }));
    if (changes && Object.keys(changes).length > 0) await api.updatePerson({ personId, body: changes });
    if (joins) await api.setMember({ projectId, personId, body: place });
  };
  return { row, summary: stored ? `change the ${changed.join(', ')} of ${who}` : `add ${who}`, perform };
}

/**
 * The file's positions replace the person's undated ones, so that a transfer removes the old position. Dated ones are
 * kept.
 */
function holdingsOf({ positions }: ListedPerson, stored: Schemas['Person'] | undefined, tree: PositionTree) {
  if (positions.length === 0) return undefined;
  const dated = stored?.positions.filter(({ from, until }) => from || until) ?? [];
  const ids = new Set(positions.flatMap((name) => tree.idOf(name) ?? []));
  const undated = [...ids].filter((id) => !dated.some(({ positionId }) => positionId === id));
  return [...dated, ...undated.map((positionId) => ({ positionId }))];
}

/** The given members that differ from the stored ones. Lists are compared without regard to order. */
function differences<Given extends object>(given: Given, stored: object): Partial<Given> {
  const asSet = (value: unknown) => new Set([value].flat());
  const current = new Map(Object.entries(stored));
  const differing = Object.entries(given).filter(
    ([key, value]) => value !== undefined && !isDeepStrictEqual(asSet(value), asSet(current.get(key))),
  );
  return Object.fromEntries(differing) as Partial<Given>;
}

function byEmail<Entry extends { email: string }>(entries: Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [entry.email, entry]));
}

async function allOf<Entry>(entries: AsyncIterable<Entry>): Promise<Entry[]> {
  const all: Entry[] = [];
  for await (const entry of entries) all.push(entry);
  return all;
}
