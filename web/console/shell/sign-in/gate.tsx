import type { ReactNode } from 'react';
import { accessToken, accountName, finishSignIn, resumeSignIn } from '../../basics/session/sign-in.ts';
import { wasLeftSignedIn } from '../../basics/session/tab-store.ts';
import { ConfirmAccount } from './confirm-account.tsx';
import { Welcome } from './welcome.tsx';

/** The screen to show in place of the console, such as the sign-in page. Nothing for someone who is signed in. */
export async function gateScreen(): Promise<ReactNode> {
  const signInState = location.pathname === '/callback' ? await finishSignIn() : undefined;
  if (signInState?.invitation) {
    history.replaceState(null, '', `/invitation#${signInState.invitation}`);
    return <ConfirmAccount invitation={signInState.invitation} account={await accountName()} />;
  }
  if (signInState) history.replaceState(null, '', signInState.returnTo);
  if (location.pathname === '/invitation') return <Welcome />;
  if (await accessToken()) return undefined;
  if (!signInState && wasLeftSignedIn()) await resumeSignIn();
  return <Welcome />;
}
