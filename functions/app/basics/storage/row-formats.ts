import { type Upgrade, upgradesByType } from './row-types.ts';

const upgrades = new Map<string, Upgrade[]>(Object.entries(upgradesByType));

/** The version in which this release writes a type of row. */
export function formatVersionOf(type: string): number {
  const steps = upgrades.get(type);
  if (!steps) throw new Error(`A ${type} row has no format version. Add the type to row-types.ts.`);
  return steps.length + 1;
}

/**
 * Upgrades a row to today's format. A row from a later release throws, since writing it back would lose what that
 * release added.
 */
export function inTodaysFormat(type: string, version: number, data: unknown): unknown {
  const steps = upgrades.get(type);
  if (!steps || !Number.isInteger(version) || version < 1 || version > steps.length + 1)
    throw new Error(`A ${type} row has format version ${version}, which this release cannot read.`);
  return steps.slice(version - 1).reduce((older, upgrade) => upgrade(older as never), data);
}
