import type { Rebuild } from '../../../domain/records/rebuild/rebuild.ts';

/** While this holds, a filter by date, amount or counterparty may pass over items that it will later find. */
export function isRebuildingLists(rebuild: Rebuild | undefined): boolean {
  return rebuild?.phases[0] === 'items' && rebuild.scope.parts.includes('lists');
}
