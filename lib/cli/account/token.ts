import * as oidc from 'openid-client';
import { type Credentials, changeCredentials, readCredentials, type Session } from './credentials-file.ts';
import { discover, withTokens } from './provider.ts';
import { failure } from './reason.ts';

/** A token with less time left than this is refreshed, so that a printed one lasts for a few commands. */
const FRESH_MS = 2 * 60_000;

/** The user must run `paraf login`. */
export class NotSignedIn extends Error {}

export async function printToken(options: { url?: string }): Promise<void> {
  console.log(await accessToken(await chosenUrl(options)));
}

export async function chosenUrl(options: { url?: string }): Promise<string> {
  const url = options.url ?? (await readCredentials()).lastUrl;
  if (!url) throw new Error('Say which deployment with --url, or sign in with: paraf login --url URL');
  return url;
}

export async function accessToken(url: string): Promise<string> {
  const stored = sessionFor(url, await readCredentials());
  if (lasts(stored, FRESH_MS)) return stored.accessToken;
  return changeCredentials(async (credentials) => {
    // Another command may have refreshed it while this one waited for its turn.
    const current = sessionFor(url, credentials);
    const session = lasts(current, FRESH_MS) ? current : await refreshed(url, current);
    credentials.sessions[url] = session;
    return session.accessToken;
  });
}

function sessionFor(url: string, { sessions }: Credentials): Session {
  const session = sessions[url];
  if (!session) throw new NotSignedIn(`You are not signed in. Run: paraf login --url ${url}`);
  return session;
}

function lasts(session: Session, milliseconds: number): boolean {
  return Date.parse(session.expiresAt) - Date.now() > milliseconds;
}

async function refreshed(url: string, session: Session): Promise<Session> {
  const ended = new NotSignedIn(`Your sign-in has ended. Run: paraf login --url ${url}`);
  if (!session.refreshToken) {
    if (lasts(session, 0)) return session;
    throw ended;
  }
  const tokens = await oidc
    .refreshTokenGrant(await discover(session), session.refreshToken)
    .catch((error) => {
      if (error instanceof oidc.ResponseBodyError && error.error === 'invalid_grant') throw ended;
      return failure('Cannot refresh the access token')(error);
    });
  return withTokens(session, tokens);
}
