import * as z from 'zod';
import type { TimestampAuthority } from '../app/basics/ports/signing-service.ts';
import { travelsInTheClear } from '../contract/plain-http.ts';
import { Refusal } from '../domain/basics/refusal.ts';
import { postOnce } from './post-once.ts';

export const TimestampLogin = z.object({ user: z.string().min(1), password: z.string().min(1) });

export interface TimestampOptions {
  login?: (deadline: AbortSignal) => Promise<z.infer<typeof TimestampLogin>>;
  /** The operator has agreed that the password goes unencrypted. */
  allowPlainLogin?: boolean;
  /** Answers are checked against a root certificate, so they need no TLS. */
  hasRoot?: boolean;
}

const failed = (failure: string) => new Refusal('timestamp_failed', `The timestamp authority ${failure}.`);

export function httpTimestampAuthority(
  url: string,
  { login, allowPlainLogin, hasRoot }: TimestampOptions = {},
  post = postOnce,
): TimestampAuthority {
  return async (request, deadline) => {
    if (travelsInTheClear(url)) {
      if (!hasRoot) throw failed('has an http:// address and no rootCertificate');
      if (login && !allowPlainLogin) throw failed('has an http:// address, so its login was not sent');
    }
    const headers = {
      'content-type': 'application/timestamp-query',
      ...(login && { authorization: await basicLogin(login(deadline)) }),
    };
    const answer = await post(url, { headers, body: new Uint8Array(request), deadline });
    if ('failure' in answer) throw failed(answer.failure);
    if (answer.status === 200) return answer.bytes;
    if (answer.status === 401) throw failed(login ? 'refused the login' : 'asks for a login');
    throw failed(`answered with HTTP ${answer.status}`);
  };
}

async function basicLogin(reading: Promise<z.infer<typeof TimestampLogin>>): Promise<string> {
  const { user, password } = await reading.catch(() => {
    throw failed('has a login that could not be read from its secret');
  });
  return `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;
}
