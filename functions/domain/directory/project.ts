import type { Project } from '../../contract/projects.ts';
import { invalidField, Refusal } from '../basics/refusal.ts';

/**
 * `hasItems` is set when an item is filed. Earlier versions did not set it, so a project without it may still have
 * items.
 */
export type StoredProject = Project & { hasItems?: true };

export function viewOfProject({ hasItems: _hasItems, ...project }: StoredProject): Project {
  return project;
}

export function currencyCodes(): string[] {
  return Intl.supportedValuesOf('currency');
}

export function requireRealCurrency(currency: string): void {
  if (!currencyCodes().includes(currency)) throw invalidField('currency', 'not_a_currency');
}

/** Amounts are never converted, so a project with items keeps its currency, unless that is not a real currency code. */
export function requireCurrencyOpen({ currency }: Project, hasItems: boolean): void {
  if (!hasItems || !currencyCodes().includes(currency)) return;
  throw new Refusal('currency_fixed', `The project has items, whose amounts are in ${currency}.`, {
    details: { by: 'items' },
  });
}

export function requireTakesRequests({ name, archivedAt }: Project): void {
  if (!archivedAt) return;
  throw new Refusal('project_archived', `"${name}" is archived. Use another project, or have it restored.`);
}
