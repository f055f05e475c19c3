import { RE2JS } from 're2js';

const mostRemembered = 200;
const compiled = new Map<string, RE2JS>();

/** Throws if it is not RE2. A pattern is checked at every read of an item, and compiling costs more than matching. */
export function compilePattern(pattern: string): RE2JS {
  if (compiled.size >= mostRemembered) compiled.clear();
  const program = compiled.get(pattern) ?? RE2JS.compile(pattern);
  compiled.set(pattern, program);
  return program;
}
