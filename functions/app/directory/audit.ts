import type { AuditFact, ItemAuditAction, SettingAction } from '../../contract/audit.ts';
import type { AuditEntry } from '../../contract/directory.ts';
import type { Actor } from '../../contract/primitives.ts';
import { newId } from '../basics/ids.ts';
import { keyIn, keys, partitions } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';

type Plain = string | number | boolean | string[] | Actor;

type FactsOf<Name extends string, Value> = Value extends Plain
  ? Name
  : Value extends unknown[]
    ? `${Name}[]`
    : FactsIn<Value, `${Name}.`>;

type FactsIn<Values, Prefix extends string = ''> = Values extends object
  ? { [Name in keyof Values & string]: FactsOf<`${Prefix}${Name}`, NonNullable<Values[Name]>> }[keyof Values &
      string]
  : never;

/** A member that `auditFacts` lacks does not compile, since the console would have no label for it. */
type Listed<Missing> = [Missing] extends [never] ? unknown : { addToAuditFacts: Missing };

type Values = Record<string, unknown> | undefined;

type NewEntry<Action, Before, After> = Omit<
  AuditEntry,
  'id' | 'at' | 'outcome' | 'action' | 'before' | 'after'
> & {
  action: Action;
  before?: Before;
  after?: After;
} & Listed<Exclude<FactsIn<Before> | FactsIn<After>, AuditFact>>;

/**
 * Writes an audit entry. Call it last: it holds the actor's row, so that two administrators cannot remove each other at
 * once.
 */
export function audit<Before extends Values = undefined, After extends Values = undefined>(
  tx: Transaction,
  change: NewEntry<SettingAction, Before, After>,
): void {
  const entry = { id: newId('aud'), at: tx.now, ...change, outcome: 'ok' as const };
  tx.put(keyIn(partitions.audit(), entry.id), entry);
  if (entry.projectId) tx.put(keyIn(partitions.projectAudit(entry.projectId), entry.id), entry);
  if (entry.actor.kind === 'person') tx.hold(keys.person(entry.actor.id));
}

/** What happens to items goes in their project's log alone. */
export function auditItem<After extends Values = undefined>(
  tx: Transaction,
  projectId: string,
  entry: NewEntry<ItemAuditAction | 'key.stop', undefined, After> & Pick<AuditEntry, 'outcome'>,
): void {
  const id = newId('aud');
  tx.put(keyIn(partitions.projectAudit(projectId), id), { id, at: tx.now, projectId, ...entry });
}
