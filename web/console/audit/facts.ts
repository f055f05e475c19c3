import type { Schemas } from 'paraf/client';

/** These facts are not listed, because they are in the entry's heading or never change. */
const unlisted = ['id', 'projectId'];

export function isActor(value: unknown): value is Schemas['Actor'] {
  return typeof value === 'object' && value !== null && ['kind', 'id', 'name'].every((name) => name in value);
}

/** What an entry recorded, by the names in the contract's `auditFacts`. */
export function factsIn(values: object = {}, prefix = ''): Map<string, unknown> {
  return new Map(
    Object.entries(values).flatMap(([member, value]): [string, unknown][] => {
      const name = prefix + member;
      if (unlisted.includes(name) || value === null || value === undefined) return [];
      if (!Array.isArray(value))
        return typeof value === 'object' && !isActor(value)
          ? [...factsIn(value, `${name}.`)]
          : [[name, value]];
      if (value.length === 0) return [];
      return [[typeof value[0] === 'object' ? `${name}[]` : name, value]];
    }),
  );
}
