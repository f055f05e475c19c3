/**
 * Cached, since every call is checked against many patterns. They all come from the template, so the cache stays small.
 */
const compiled = new Map<string, RegExp>();

/** `*` stands for any run of characters and `?` for one, as in IAM. */
export function matchesWildcard(pattern: string, value: string): boolean {
  const expression = compiled.get(pattern) ?? compile(pattern);
  compiled.set(pattern, expression);
  return expression.test(value);
}

function compile(pattern: string): RegExp {
  const source = pattern
    .replace(/[.+^${}()|[\]\\]/g, '\\$&')
    .replaceAll('?', '.')
    .replaceAll('*', '.*');
  return new RegExp(`^${source}$`, 's');
}
