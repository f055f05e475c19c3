import type { EnvelopeProvider } from '../../app/basics/ports/envelope-provider.ts';
import { ProviderError } from '../../app/basics/ports/provider-error.ts';
import { type Answer, bodyOf, requestOnce } from '../provider-request.ts';
import { authenticate, digestOf, type MekariCredentials } from './authentication.ts';
import { Created, Described, Failed, signRequestOf, statusOf } from './wire.ts';

export interface MekariOptions {
  /** Without the API's own prefix. */
  url: string;
  credentials(): Promise<MekariCredentials>;
  /** `file` is for a call that carries the document, and `brief` for any other. */
  timeoutsMs?: { file: number; brief: number };
}

const PREFIX = '/v2/esign-hmac/v1';

/** The adapter for Mekari Sign, written from public integrations. It has never been run against the real service. */
export function mekariProvider({
  url: base,
  credentials,
  timeoutsMs = { file: 120_000, brief: 15_000 },
}: MekariOptions): EnvelopeProvider {
  async function call(name: string, path: string, timeoutMs: number, content?: object): Promise<Answer> {
    const account = await credentials().catch(() => {
      const message =
        'The Mekari Sign account could not be read from its secret, as JSON with "clientId" and "clientSecret".';
      throw new ProviderError(message, { hadNoEffect: true });
    });
    const url = new URL(`${base.replace(/\/+$/, '')}${PREFIX}${path}`);
    const body = content && JSON.stringify(content);
    const headers = {
      ...authenticate(account, body ? 'POST' : 'GET', url, new Date()),
      ...(body && { digest: digestOf(body) }),
    };
    return requestOnce({ provider: 'Mekari Sign', name, url: url.href, headers, body }, timeoutMs);
  }

  const describe = (reference: string) => call('the status', `/documents/${reference}`, timeoutsMs.brief);

  return {
    async create(order) {
      try {
        // The path without `_only` is for documents that Mekari also stamps.
        const path = '/documents/request_psre_sign_only';
        const answer = await call('the envelope', path, timeoutsMs.file, signRequestOf(order));
        const reference = isSuccess(answer) && bodyOf(answer, Created)?.data.id;
        if (reference) return { outcome: 'created', reference };
        return { outcome: wasTurnedAway(answer) ? 'refused' : 'unknown', cause: unusable(answer).message };
      } catch (error) {
        if (!(error instanceof ProviderError))
          return { outcome: 'unknown', cause: 'The call to Mekari Sign failed.' };
        return { outcome: error.hadNoEffect ? 'refused' : 'unknown', cause: error.message };
      }
    },

    status: async (reference) => statusIn(await describe(reference)),

    async download(reference) {
      const answer = await call('the download', `/documents/${reference}/download`, timeoutsMs.file);
      if (!isSuccess(answer) || !answer.bytes.subarray(0, 1024).includes('%PDF-')) throw unusable(answer);
      return answer.bytes;
    },

    async void(reference) {
      const reason = 'The sender has withdrawn this request.';
      const answer = await call('the voiding', `/documents/${reference}/void`, timeoutsMs.brief, { reason });
      if (isSuccess(answer)) return;
      // We do not know how Mekari refuses to void an envelope that has already ended, so read its status instead.
      const described = await describe(reference);
      if (described.status !== 404 && statusIn(described).state === 'waiting') throw unusable(answer);
    },

    async probe() {
      const answer = await call('the profile', '/profile', timeoutsMs.brief);
      if (!isSuccess(answer)) throw unusable(answer);
    },
  };
}

function isSuccess({ status }: Answer): boolean {
  return status >= 200 && status < 300;
}

/**
 * Whether Mekari refused before acting. A 408, or a 424 from the authority behind Mekari, may come after it has acted.
 */
function wasTurnedAway({ status }: Answer): boolean {
  return status >= 400 && status < 500 && status !== 408 && status !== 424;
}

function statusIn(answer: Answer) {
  const described = isSuccess(answer) && bodyOf(answer, Described);
  if (!described) throw unusable(answer);
  return statusOf(described);
}

function unusable(answer: Answer): ProviderError {
  const { call, status } = answer;
  if (status === 401 || status === 403)
    return new ProviderError(
      `Mekari Sign refused the account (HTTP ${status}). Check its secret and its scopes.`,
    );
  const message = wasTurnedAway(answer) && bodyOf(answer, Failed);
  return new ProviderError(
    message
      ? `Mekari Sign refused ${call}: ${message}`
      : `Mekari Sign gave no usable answer to ${call} (HTTP ${status}).`,
  );
}
