import * as z from 'zod';
import { ProviderError } from '../../app/basics/ports/provider-error.ts';
import { type Answer, bodyOf } from '../provider-request.ts';
import { Coded, LoggedIn, MentionsSerial, STALE_TOKEN, StampResult } from './answers.ts';
import { type Call, send, unusable } from './transport.ts';

export const PeruriCredentials = z.object({ user: z.string().min(1), password: z.string().min(1) });
export type PeruriCredentials = z.infer<typeof PeruriCredentials>;

/** Some calls also want the token in their body. */
type Build = (token: string) => Omit<Call, 'token'>;

export interface Session {
  /** Repeated once, with a new token, if Peruri says that the token is stale. */
  call(build: Build): Promise<Answer>;
  /**
   * For a call that costs money. Peruri gives other failures a stale token's code too, and one of those may follow
   * the charge. So the call is repeated only if the free `check` is refused with the same token.
   */
  purchase(call: Omit<Call, 'token'>, check: Omit<Call, 'token'>): Promise<Answer>;
}

/** A token lasts 24 hours. */
const TOKEN_REUSE_MS = 23 * 60 * 60 * 1000;
const LOG_IN_AGAIN = ['93', '94'];

/** Logs in when needed. */
export function openSession(
  backend: string,
  credentials: () => Promise<PeruriCredentials>,
  timeoutMs: number,
): Session {
  let held: { token: string; since: number } | undefined;

  async function logIn(): Promise<string> {
    const { user, password } = await credentials().catch(() => {
      throw new ProviderError('The Peruri account could not be read from its secret.');
    });
    const url = `${backend}/api/users/login`;
    const answer = await send({ name: 'the login', url, body: { user, password } }, timeoutMs);
    const token = bodyOf(answer, LoggedIn)?.token;
    if (token) return token;
    const code = bodyOf(answer, Coded)?.statusCode;
    throw code
      ? new ProviderError(`Peruri refused the login (code ${code}). Check the account's secret.`)
      : unusable(answer);
  }

  async function currentToken(): Promise<string> {
    try {
      if (!held || Date.now() - held.since > TOKEN_REUSE_MS)
        held = { token: await logIn(), since: Date.now() };
      return held.token;
    } catch (error) {
      // However the login failed, the call that needed it was not made.
      const message = error instanceof ProviderError ? error.message : 'The login to Peruri failed.';
      throw new ProviderError(message, { hadNoEffect: true });
    }
  }

  async function attempt(build: Build, given?: string): Promise<Answer> {
    const token = given ?? (await currentToken());
    const answer = await send({ ...build(token), token }, timeoutMs);
    if (isStale(answer) && held?.token === token) held = undefined;
    return answer;
  }

  return {
    async call(build) {
      const answer = await attempt(build);
      return isStale(answer) ? attempt(build) : answer;
    },

    async purchase(call, check) {
      const token = await currentToken();
      const answer = await attempt(() => call, token);
      const mayRepeat = isStale(answer) && (await attempt(() => check, token).then(isStale, () => false));
      return mayRepeat ? attempt(() => call) : answer;
    },
  };
}

function isStale(answer: Answer): boolean {
  if (answer.status >= 500 || bodyOf(answer, MentionsSerial)) return false;
  return (
    answer.status === 401 ||
    bodyOf(answer, Coded)?.statusCode === STALE_TOKEN ||
    LOG_IN_AGAIN.includes(bodyOf(answer, StampResult)?.errorCode ?? '')
  );
}
