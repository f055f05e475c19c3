import * as oidc from 'openid-client';
import { print } from '../output/terminal.ts';
import { changeCredentials, readCredentials, type Session } from './credentials-file.ts';
import { discover } from './provider.ts';
import { reasonOf } from './reason.ts';

export async function logout(options: { url?: string }): Promise<void> {
  const { lastUrl, sessions } = await readCredentials();
  const url = options.url ?? lastUrl;
  if (!url || !sessions[url]) return print('You are not signed in.');

  // Delete the stored tokens first, so that signing out works even if the provider cannot be reached.
  const session = await changeCredentials((credentials) => {
    const removed = credentials.sessions[url];
    delete credentials.sessions[url];
    credentials.signedOut = [...new Set(credentials.signedOut).add(url)];
    return removed;
  });
  print(`Signed out of ${url}.`);
  if (session)
    await revoke(session).catch((error) => print(`The refresh token was not revoked: ${reasonOf(error)}`));
}

async function revoke(session: Session): Promise<void> {
  if (!session.refreshToken) return;
  const provider = await discover(session);
  if (!provider.serverMetadata().revocation_endpoint)
    throw new Error('the provider offers no way to do that');
  await oidc.tokenRevocation(provider, session.refreshToken);
}
