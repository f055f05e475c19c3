import type { Rebuild } from '../../../domain/records/rebuild/rebuild.ts';

/** While this holds, a filter by date, amount or counterparty may pass over items that it will later find. */
export function isRebuildingLists(exporting: Rebuild | undefined): boolean {
  return exporting?.phases[0] === 'items' && exporting.scope.parts.includes('lists');
}
