import type Big from 'big.js';
import { type Fault, fieldFault } from '../../contract/faults.ts';
import type { ItemType } from '../../contract/item-kinds.ts';
import type { Fields } from '../../contract/items.ts';
import type { QueueField } from '../../contract/queues.ts';
import type { Rule } from '../../contract/rules.ts';
import { readAmount, readCurrency } from '../basics/values/amounts.ts';
import type { Day } from '../basics/values/dates.ts';
import { readDay } from '../basics/values/dates.ts';
import { standardDepartmentOf } from '../basics/values/departments.ts';
import { numberKindOf, readAsKind } from '../basics/values/money.ts';
import type { Reading } from '../basics/values/reading.ts';
import {
  fieldOf,
  fold,
  isBlank,
  missing,
  quote,
  readBoolean,
  readChoice,
  readText,
} from '../basics/values/reading.ts';
import type { Policy } from './policy.ts';
import { covers, queueOf } from './policy.ts';

/** What the policy is applied to: an item, or the content of a dry run. */
export interface Submitted {
  queue?: string;
  type: ItemType;
  title: string;
  description?: string;
  fields: Fields;
  /** A round's own form, which takes the place of the queue's. */
  form?: QueueField[];
}

type FormPolicy = Pick<Policy, 'queues' | 'rules' | 'currency' | 'timezone'>;

/** An item's fields, read as its queue declares them. A reading is absent where the field is blank. */
export class Form {
  readonly declared: QueueField[];
  readonly #fields: Fields;
  readonly #policy: FormPolicy;
  readonly #searchedAmount: string;
  readonly #place: { queue?: string; type: ItemType };

  constructor(
    {
      queue,
      type = 'request',
      fields,
      form,
    }: Pick<Submitted, 'queue' | 'fields' | 'form'> & { type?: ItemType },
    policy: FormPolicy,
    also: QueueField[] = [],
  ) {
    const current = queueOf(policy, queue)?.fields ?? [];
    const labelled = form?.map((field) => ({
      ...field,
      label: current.find(({ id }) => id === field.id)?.label,
    }));
    this.declared = [...also, ...(labelled ?? current)];
    this.#fields = fields;
    this.#policy = policy;
    this.#place = { queue, type };
    this.#searchedAmount = queueOf(policy, queue)?.search?.amount ?? 'amount';
  }

  /** A form with just this one value, for reading a condition's operand as the field's own value would be read. */
  holding(id: string, value: unknown): Form {
    return new Form({ fields: { [id]: value } }, this.#policy, this.declared);
  }

  has(id: string): boolean {
    return !isBlank(fieldOf(this.#fields, id));
  }

  /** Whether the field's declaration, or a `required` rule, says that it must be filled in. */
  isRequired(id: string): boolean {
    const demands = (rule: Rule) =>
      rule.kind === 'required' && rule.fields.includes(id) && covers(rule, this.#place);
    return this.#declarationOf(id)?.required === true || this.#policy.rules.some(demands);
  }

  takesAnyDepartment(id: string): boolean {
    return this.#declarationOf(id)?.anyDepartment === true;
  }

  typed(id: string): unknown {
    return fieldOf(this.#fields, id);
  }

  typeOf(id: string): QueueField['type'] | undefined {
    return this.#declarationOf(id)?.type;
  }

  /** Another currency's amount cannot be compared with the policy's, so it is a fault. */
  number(
    id: string,
    kind = numberKindOf(this.typeOf(id), id === 'amount' || id === this.#searchedAmount),
  ): Reading<Big> | undefined {
    return this.#read(id, (value) => {
      const amount = readAmount(value, this.#policy.currency);
      if ('fault' in amount) return amount;
      const foreign = this.foreignCurrencyOf(id);
      if (foreign)
        return {
          fault: fieldFault(
            'other_currency',
            { currency: this.#policy.currency },
            `${quote(value)} is in ${foreign}, and the project's currency is ${this.#policy.currency}`,
          ),
        };
      return readAsKind(kind, value, amount.value, this.#policy.currency);
    });
  }

  /**
   * The amount's currency, if it is not the project's. It comes from the amount's own sign, or from the field
   * `currency`.
   */
  foreignCurrencyOf(id: string): string | undefined {
    const amount = readAmount(fieldOf(this.#fields, id), this.#policy.currency);
    const own = 'value' in amount ? amount.value.currency : undefined;
    const stated = this.typeOf(id) === 'number' ? undefined : this.#statedCurrency();
    return [own, stated].find((currency) => currency && currency !== this.#policy.currency);
  }

  day(id: string): Reading<Day> | undefined {
    return this.#read(id, (value) => readDay(value, this.#policy.timezone));
  }

  boolean(id: string): Reading<boolean> | undefined {
    return this.#read(id, readBoolean);
  }

  text(id: string): Reading<string> | undefined {
    const options = this.#declarationOf(id)?.options;
    if (options) return this.#read(id, (value) => readChoice(value, options));
    const reading = this.#read(id, readText);
    const standard = this.typeOf(id) === 'department' && standardDepartmentOf(understood(reading) ?? '');
    return standard ? { value: standard } : reading;
  }

  /** One spelling for all the ways in which a value of the field's type may be typed. */
  canonical(id: string): Reading<string> | undefined {
    const spelt = <Value>(reading: Reading<Value> | undefined, spell: (value: Value) => string) =>
      reading && ('fault' in reading ? reading : { value: spell(reading.value) });
    switch (this.typeOf(id)) {
      case 'amount':
      case 'number':
        return spelt(this.number(id), (number) => number.toFixed());
      case 'date':
        return this.day(id);
      case 'boolean':
        return spelt(this.boolean(id), String);
      default:
        return spelt(this.text(id), fold);
    }
  }

  #statedCurrency(): string | undefined {
    if (!this.has('currency')) return undefined;
    const value = fieldOf(this.#fields, 'currency');
    return readCurrency(understood(this.text('currency')) ?? '') ?? quote(value);
  }

  #declarationOf(id: string): QueueField | undefined {
    return this.declared.find((field) => field.id === id);
  }

  #read<Value>(id: string, reader: (value: unknown) => Reading<Value>): Reading<Value> | undefined {
    return this.has(id) ? reader(fieldOf(this.#fields, id)) : undefined;
  }
}

export function understood<Value>(reading: Reading<Value> | undefined): Value | undefined {
  return reading && 'value' in reading ? reading.value : undefined;
}

/** The declared fields that are required and blank, or that cannot be read. */
export function faultsOfForm(form: Form): { id: string; fault: Fault }[] {
  return form.declared.flatMap(({ id, required }) => {
    const reading = form.canonical(id);
    if (!reading) return required ? [{ id, ...missing }] : [];
    return 'fault' in reading ? [{ id, fault: reading.fault }] : [];
  });
}

/** What was understood of each declared field that is more than free text. */
export function readingsOf(form: Form): Record<string, string> {
  const readings = form.declared.flatMap(({ id, type, options }) => {
    const isTyped = ['amount', 'number', 'date', 'boolean'].includes(type);
    const value = understood(isTyped ? form.canonical(id) : options && form.text(id));
    return value === undefined ? [] : [[id, value]];
  });
  return Object.fromEntries(readings);
}

/** What a round keeps of its form. Its values cannot change, so the options that were not chosen are left out. */
export function formToKeep(form: Form): QueueField[] {
  return form.declared.map(({ label: _, options, ...field }) => {
    const chosen = understood(form.text(field.id));
    const kept = options?.filter((option) => (typeof option === 'string' ? option : option.id) === chosen);
    return { ...field, options: kept?.length ? kept : options?.slice(0, 1) };
  });
}
