import { createHash } from 'node:crypto';
import { spellAddress } from '../../../functions/contract/email-address.ts';
import { fold, tidy } from '../../../functions/domain/basics/values/reading.ts';
import { isSameName, nameKeyOf } from '../../../functions/domain/directory/unique-names.ts';
import type { ParafClient, Schemas } from '../../client/index.ts';
import { BadRow } from './cells.ts';
import type { RowFault } from './csv-file.ts';
import type { ListedPosition, Roster } from './roster.ts';
import type { Plan, RowAction } from './run.ts';

type Position = Schemas['Position'];

/** The stored positions, as the file would leave them. */
export class PositionTree {
  readonly #stored: Map<string, Position>;
  readonly #wanted: Map<string, Position>;
  readonly #archived: Position[];
  /** For each position, the row that first names it, or that says whom it reports to. */
  readonly #rows = new Map<string, number>();
  readonly #drawn = new Set<string>();
  /** The positions of the loops that have been reported, since each loop is one fault. */
  readonly #looped = new Set<string>();
  readonly #faults: RowFault[] = [];

  constructor(stored: Position[], roster: Roster, storedPeople: Schemas['Person'][]) {
    this.#stored = new Map(stored.map((position) => [position.id, position]));
    this.#wanted = new Map([...this.#stored].filter(([, { archivedAt }]) => !archivedAt));
    this.#archived = stored.filter(({ archivedAt }) => archivedAt);
    const each = (step: (listed: ListedPosition) => void) => {
      for (const listed of roster.positions) this.#attempt(listed.row, () => step(listed));
    };
    each((listed) => this.#add(listed));
    const unnamed = new Set(this.#faults.map(({ row }) => row));
    each((listed) => {
      if (!unnamed.has(listed.row)) this.#draw(listed, roster, storedPeople);
    });
    for (const id of this.#drawn) this.#attempt(this.#rows.get(id) ?? 0, () => this.#requireNoLoop(id));
  }

  idOf(name: string): string | undefined {
    const named = this.#called(name);
    if (named.length > 1)
      throw new BadRow(
        `Several positions are called "${name}". Give the id: ${named.map(({ id }) => id).join(' or ')}`,
      );
    return named[0]?.id ?? this.#wanted.get(name)?.id;
  }

  /** The positions with this name. Spacing is ignored, unless it tells two of them apart. */
  #called(name: string): Position[] {
    const key = nameKeyOf(name);
    const twins = [...this.#wanted.values()].filter((position) => nameKeyOf(position.name) === key);
    const same = twins.filter((position) => fold(position.name) === fold(name));
    return same.length > 0 ? same : twins;
  }

  /** Superiors first, so that each exists before it is named, and no intermediate state has a loop. */
  plan(api: ParafClient): Plan {
    const actions = [...this.#rows]
      .sort(([one], [other]) => this.#above(one).length - this.#above(other).length)
      .flatMap(([id, row]) => this.#actionFor(api, id, row) ?? []);
    return { actions, faults: this.#faults };
  }

  #actionFor(api: ParafClient, id: string, row: number): RowAction | undefined {
    const [stored, wanted] = [this.#stored.get(id), this.#wanted.get(id)];
    if (!wanted || (stored && stored.reportsTo === wanted.reportsTo)) return undefined;
    const { name, reportsTo } = wanted;
    const under = reportsTo ? `, under ${this.#wanted.get(reportsTo)?.name}` : '';
    return stored
      ? {
          row,
          summary: `move the position ${name}${under || ' to the top'}`,
          perform: () => api.updatePosition({ positionId: id, body: { reportsTo: reportsTo ?? null } }),
        }
      : {
          row,
          summary: `add the position ${name}${under}`,
          perform: () => api.createPosition({ body: wanted }),
        };
  }

  #add({ row, name }: ListedPosition): void {
    const id = this.idOf(name) ?? this.#newId(name);
    if (!this.#wanted.has(id)) this.#wanted.set(id, { id, name });
    if (!this.#rows.has(id)) this.#rows.set(id, row);
  }

  /** Derives the id from the name, so that a policy can name it, and so that two runs at once make one position. */
  #newId(name: string): string {
    if (this.#archived.some((one) => one.id === name || isSameName(one.name, name)))
      throw new BadRow(`position: "${name}" is archived. Restore it, or give another name`);
    const slug = fold(name)
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-|-$/g, '');
    const isFit =
      /^[ -~]+$/.test(fold(name)) &&
      slug !== '' &&
      slug.length <= 36 &&
      !this.#wanted.has(slug) &&
      !this.#stored.has(slug);
    return isFit ? slug : `position-${createHash('sha256').update(fold(name)).digest('hex').slice(0, 10)}`;
  }

  #draw({ row, name, reportsTo }: ListedPosition, roster: Roster, people: Schemas['Person'][]): void {
    const position = this.#wanted.get(this.idOf(name) ?? '');
    if (reportsTo === undefined || !position) return;
    const superior = reportsTo
      ? (this.idOf(reportsTo) ?? this.#positionOfPerson(reportsTo, roster, people))
      : undefined;
    if (reportsTo && !superior) return;
    if (this.#drawn.has(position.id) && position.reportsTo !== superior) {
      throw new BadRow(
        `Row ${this.#rows.get(position.id)} puts "${name}" under another position. If these are two positions, give them two names`,
      );
    }
    if (!this.#drawn.has(position.id)) this.#rows.set(position.id, row);
    this.#drawn.add(position.id);
    this.#wanted.set(position.id, { ...position, reportsTo: superior });
  }

  /** The position of the person whom `words` names. Undefined if that depends on a row that has a fault of its own. */
  #positionOfPerson(words: string, roster: Roster, stored: Schemas['Person'][]): string | undefined {
    const address = spellAddress(tidy(words));
    const isNamed = ({ name, email }: { name: string; email: string }) =>
      email === address || isSameName(name, words);
    const isCurrent = ({ email, status }: Schemas['Person']) =>
      email === address || (status !== 'inactive' && !roster.people.some((listed) => listed.email === email));
    const named = [...roster.people.filter(isNamed), ...stored.filter(isNamed).filter(isCurrent)];
    const emails = [...new Set(named.map(({ email }) => email))];
    if (emails.length > 1)
      throw new BadRow(
        `reports to: Several people are called "${words}". Give the email: ${emails.join(' or ')}`,
      );

    const isThem = ({ email }: { email: string }) => email === emails[0];
    const listed = roster.people.find(isThem)?.positions ?? [];
    if (listed.some((name) => this.#called(name).length > 1)) return undefined;
    const held =
      listed.length > 0
        ? listed.map((name) => this.idOf(name))
        : (stored.find(isThem)?.positions.map(({ positionId }) => positionId) ?? []);
    const [only, ...others] = new Set(held);
    if (others.length > 0)
      throw new BadRow(`reports to: ${words} holds several positions. Name the position`);
    if (only || roster.mayBeUnread(words)) return only;
    throw new BadRow(`reports to: "${words}" is no position, nor the email or name of someone who holds one`);
  }

  #above(id: string): string[] {
    const above: string[] = [];
    let next = this.#wanted.get(id)?.reportsTo;
    while (next && !above.includes(next)) {
      above.push(next);
      next = this.#wanted.get(next)?.reportsTo;
    }
    return above;
  }

  #requireNoLoop(id: string): void {
    const above = this.#above(id);
    if (!above.includes(id) || this.#looped.has(id)) return;
    for (const one of above) this.#looped.add(one);
    const names = [id, ...above].map((one) => this.#wanted.get(one)?.name);
    throw new BadRow(`"${names[0]}" would come to report to itself: ${names.join(' → ')}`);
  }

  #attempt(row: number, step: () => void): void {
    try {
      step();
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      this.#faults.push({ row, message: error.message });
    }
  }
}
