import { type ParafClient, ParafNoAnswer, ParafRefusal } from 'paraf/client';

/** The idempotency key of each command that an attempt has sent, by the command and its input. */
export type SentKeys = Record<string, string>;

/** The names of the operations that change nothing. */
const readPattern = /^(get|list|download|dryRun|diff|check|diagnose)/;
export type ReadName = Extract<
  keyof ParafClient,
  `${'get' | 'list' | 'download' | 'dryRun' | 'diff' | 'check' | 'diagnose'}${string}`
>;

/**
 * What one press of a button sends. While a command's outcome is unknown, the same work can be run again: a call that
 * was answered gives that answer without being sent, and the other one goes out with its first idempotency key.
 */
export class Attempt {
  /** A command was sent, and Paraf has not said what became of it. */
  isInDoubt: boolean;
  private readonly restored?: SentKeys;
  private readonly keys: SentKeys;
  private readonly answers = new Map<string, unknown>();

  /** `keys` are those of an attempt that a reload cut short. */
  constructor(keys?: SentKeys) {
    this.restored = keys;
    this.keys = { ...keys };
    this.isInDoubt = keys !== undefined;
  }

  /** A client for one run of the work. `onSend` is called before each command goes out. */
  clientOn(client: ParafClient, onSend?: (keys: SentKeys) => void): ParafClient {
    const counts = new Map<string, number>();
    const methods = Object.entries(client).map(([name, method]) => [
      name,
      async (input: object = {}) => {
        const call = method as (given: object) => Promise<unknown>;
        // A loop may send the same command several times, and means each.
        const text = `${name} ${JSON.stringify(input)}`;
        counts.set(text, (counts.get(text) ?? 0) + 1);
        const id = `${counts.get(text)} ${text}`;
        if (!this.answers.has(id)) {
          const send = (idempotencyKey: string) => {
            onSend?.({ ...this.keys });
            return call({ ...input, idempotencyKey });
          };
          this.answers.set(id, await (readPattern.test(name) ? call(input) : this.sendOnce(id, send)));
        }
        return this.answers.get(id);
      },
    ]);
    return Object.fromEntries(methods) as ParafClient;
  }

  /** After a reload the input is made anew, and may differ. With the old key, Paraf then refuses it if the first took effect. */
  private restoredKeyOf(id: string): string | undefined {
    const callOf = (text: string) => text.split(' ', 2).join();
    return Object.entries(this.restored ?? {}).find(([old]) => callOf(old) === callOf(id))?.[1];
  }

  private async sendOnce(id: string, send: (key: string) => Promise<unknown>): Promise<unknown> {
    const firstKey = this.keys[id] ?? this.restoredKeyOf(id);
    const key = firstKey ?? crypto.randomUUID();
    this.keys[id] = key;
    try {
      const answer = await send(key);
      this.isInDoubt = false;
      return answer;
    } catch (error) {
      // An expired sign-in is refused before the key is looked at, so it says nothing about the first press.
      this.isInDoubt =
        isUnanswered(error) ||
        (firstKey !== undefined && error instanceof ParafRefusal && error.status === 401);
      throw error;
    }
  }
}

/** A 502 says that a provider failed and nothing was done. */
export function isUnanswered(error: unknown): boolean {
  return error instanceof ParafRefusal
    ? error.status >= 500 && error.status !== 502
    : error instanceof ParafNoAnswer;
}
