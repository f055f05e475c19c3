import { AuthorizationResponseError, ResponseBodyError } from 'openid-client';

/** An error and its causes as a sentence. It takes messages only: other members may hold a code or a token. */
export function reasonOf(error: unknown): string {
  if (error instanceof ResponseBodyError || error instanceof AuthorizationResponseError) {
    return sentence([error.error, error.error_description]);
  }
  const parts: (string | undefined)[] = [];
  let cause = error;
  // Stop at a SyntaxError, whose message quotes the text that was being parsed.
  while (cause instanceof Error && !(cause instanceof SyntaxError)) {
    parts.push(cause.message || (cause as NodeJS.ErrnoException).code);
    cause = cause.cause;
  }
  if (cause instanceof SyntaxError) parts.push('the answer is not JSON');
  if (cause instanceof Response) parts.push(`status ${cause.status}`);
  return sentence(parts);
}

function sentence(parts: (string | undefined)[]): string {
  const given = parts.flatMap((part) => (part ? part.replace(/\s+/g, ' ').replace(/\.$/, '') : []));
  return `${[...new Set(given)].join(': ')}.`;
}

/** For `catch`: says what was being tried. */
export function failure(what: string): (error: unknown) => never {
  return (error) => {
    throw new Error(`${what}: ${reasonOf(error)}`);
  };
}
