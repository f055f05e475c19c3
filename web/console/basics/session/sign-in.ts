import { ErrorResponse, OidcClient, type User, UserManager } from 'oidc-client-ts';
import { createClient, type Schemas } from 'paraf/client';
import { inTurn, tabStore } from './tab-store.ts';

/** What is kept in this browser during the redirect to the identity provider. */
export interface SignInState {
  returnTo: string;
  invitation?: string;
  /** The provider was asked to show no page, so its refusal only means that its session has ended. */
  isSilent?: boolean;
}

export class NotSetUp extends Error {}

const baseUrl = location.origin;
const signedOutMark = 'paraf.signedOut';
let connection: Promise<{ users: UserManager; settings: Schemas['SignInSettings'] }> | undefined;
let renewal: Promise<unknown> | undefined;

async function connect() {
  const settings = await createClient({ baseUrl }).getSignInSettings();
  const { issuer, discoveryUrl, consoleClientId, scope, audience } = settings;
  if (!consoleClientId) throw new NotSetUp();
  const users = new UserManager({
    authority: issuer,
    metadataUrl: discoveryUrl,
    client_id: consoleClientId,
    redirect_uri: `${baseUrl}/callback`,
    scope,
    extraQueryParams: audience ? { audience } : undefined,
    automaticSilentRenew: false,
    requestTimeoutInSeconds: 10,
    userStore: tabStore,
  });
  return { users, settings };
}

function provider() {
  connection ??= connect();
  return connection;
}

const isDue = (user: User | null) => Boolean(user?.refresh_token) && (user?.expires_in ?? Infinity) < 60;

/** The token of whoever is signed in, renewed if it is about to expire. */
export async function accessToken(): Promise<string | undefined> {
  const { users } = await provider();
  let user = await users.getUser();
  if (isDue(user)) {
    // Another tab may renew it while this one waits for its turn.
    renewal ??= inTurn(async () => isDue(await users.getUser()) && users.signinSilent())
      .catch(() => undefined)
      .finally(() => {
        renewal = undefined;
      });
    await renewal;
    user = await users.getUser();
  }
  return user && !user.expired ? user.access_token : undefined;
}

/** The signed-in account, as its provider names it. */
export async function accountName(): Promise<string | undefined> {
  const { profile } = (await (await provider()).users.getUser()) ?? {};
  return profile?.email ?? profile?.preferred_username ?? profile?.name ?? profile?.sub;
}

const here = () => location.pathname + location.search;

export async function signIn(signInState: SignInState = { returnTo: here() }): Promise<void> {
  // The provider may still remember whoever signed out here, if its own sign-out was not finished.
  const prompt = localStorage.getItem(signedOutMark) || signInState.invitation ? 'login' : undefined;
  await (await provider()).users.signinRedirect({ state: signInState, prompt });
}

/** Signs in silently, for when no open tab has the tokens. It succeeds if the provider's session is still valid. */
export async function resumeSignIn(): Promise<void> {
  const state: SignInState = { returnTo: here(), isSilent: true };
  await (await provider()).users.signinRedirect({ state, prompt: 'none', redirectMethod: 'replace' });
}

export async function finishSignIn(): Promise<SignInState> {
  const { users } = await provider();
  try {
    const { state } = await inTurn(() => users.signinRedirectCallback());
    localStorage.removeItem(signedOutMark);
    return state as SignInState;
  } catch (error) {
    const signInState = error instanceof ErrorResponse ? (error.state as SignInState | undefined) : undefined;
    if (signInState?.isSilent) return signInState;
    throw error;
  }
}

/** Signs every tab out, and revokes the refresh token. The tokens go first, so this works without the provider. */
export async function dropTokens(): Promise<User | null> {
  const { users } = await provider();
  localStorage.setItem(signedOutMark, 'true');
  const user = await inTurn(async () => {
    const last = await users.getUser();
    await users.removeUser();
    return last;
  });
  if (user?.refresh_token) {
    // Entra has no revocation endpoint.
    await new OidcClient(users.settings, users.metadataService)
      .revokeToken(user.refresh_token, 'refresh_token')
      .catch(() => undefined);
  }
  return user;
}

export async function signOut(): Promise<void> {
  const { users, settings } = await provider();
  const user = await dropTokens();
  const [home, { client_id }] = [`${baseUrl}/`, users.settings];
  if (settings.logoutUrl) {
    return location.assign(`${settings.logoutUrl}?${new URLSearchParams({ client_id, logout_uri: home })}`);
  }
  await users
    .signoutRedirect({ id_token_hint: user?.id_token, post_logout_redirect_uri: home })
    // The provider has no `end_session_endpoint`, or is out of reach.
    .catch(() => location.assign(home));
}
