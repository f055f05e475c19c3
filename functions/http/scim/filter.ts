import SCIMMY from 'scimmy';
import { badRequest, isObject, orBadRequest } from './schemas.ts';

const longestFilter = 1000;
const caseExact = ['id', 'externalid', 'created', 'lastmodified'];

/** The branches of an `or`, each by attribute in lowercase. */
export type Filter = Record<string, unknown>[];

/**
 * SCIMMY's filter neither reads escapes nor ignores case, so each quoted text is replaced by a number for parsing, and
 * put back after.
 */
export function parseFilter(expression: string): Filter {
  if (expression.length > longestFilter)
    throw badRequest('invalidFilter', `A filter has at most ${longestFilter} characters.`);
  const texts: string[] = [];
  const numbered = expression
    .replace(/"(?:[^"\\]|\\.)*"|"/g, (quoted) => `"#${texts.push(textOf(quoted)) - 1}"`)
    .toLowerCase()
    .replace(/urn:[\w:.]+:(user|group):/g, '')
    // Entra asks whether a reference has a value without naming `value`.
    .replace(/\b(manager|members) eq /g, '$1.value eq ');
  if (/\b(and|or|not)\s*$/.test(numbered))
    throw badRequest('invalidFilter', 'The filter ends in an operator.');
  const restore = (part: unknown, isExact: boolean): unknown => {
    if (Array.isArray(part)) return part.map((one) => restore(one, isExact));
    if (isObject(part)) return mapValues(part, (value, name) => restore(value, caseExact.includes(name)));
    const text = typeof part === 'string' && part.startsWith('#') ? texts[Number(part.slice(1))] : undefined;
    return (isExact ? text : text?.toLowerCase()) ?? part;
  };
  return orBadRequest('invalidFilter', () => {
    const branches = restore([...new SCIMMY.Types.Filter(numbered)], false) as Filter;
    // SCIMMY checks that each comparison is complete only when it is given branches, and not a string.
    new SCIMMY.Types.Filter(branches);
    return branches;
  });
}

export function matcherOf(filter: Filter): (resource: object) => boolean {
  const parsed = new SCIMMY.Types.Filter(filter);
  const lowered = (resource: object): unknown =>
    JSON.parse(JSON.stringify(resource), (name, value) =>
      typeof value === 'string' && !caseExact.includes(name.toLowerCase()) ? value.toLowerCase() : value,
    );
  return (resource) => orBadRequest('invalidFilter', () => parsed.match([lowered(resource)]).length > 0);
}

/** The text that a branch requires an attribute to equal. */
export function equalIn(branch: unknown, ...path: string[]): string | undefined {
  const comparison = path.reduce((part, name) => (isObject(part) ? part[name] : undefined), branch);
  const [comparator, text] = Array.isArray(comparison) ? comparison : [];
  return comparator === 'eq' && typeof text === 'string' ? text : undefined;
}

function textOf(quoted: string): string {
  try {
    return JSON.parse(quoted);
  } catch {
    throw badRequest('invalidFilter', 'A text in the filter is not a JSON string.');
  }
}

function mapValues(object: Record<string, unknown>, map: (value: unknown, name: string) => unknown) {
  return Object.fromEntries(Object.entries(object).map(([name, value]) => [name, map(value, name)]));
}
