import * as oidc from 'openid-client';
import { SignInSettings } from '../../../functions/contract/operations.ts';
import { createClient, type ParafClient, ParafRefusal } from '../../client/index.ts';
import { print } from '../output/terminal.ts';
import { receiveCallback } from './callback.ts';
import { changeCredentials, credentialsPath, readCredentials, type Session } from './credentials-file.ts';
import { discover, withTokens } from './provider.ts';
import { failure } from './reason.ts';

export interface LoginOptions {
  url: string;
  invitation?: string;
  consent?: boolean;
  port: number;
  timeout: number;
}

export async function login(options: LoginOptions): Promise<void> {
  const { url } = options;
  // Check the invitation's form first, so that a mistake shows before anyone types a password.
  const invitation = options.invitation === undefined ? undefined : invitationTokenOf(options.invitation);
  const { signedOut = [] } = await readCredentials();
  const asksWho = Boolean(invitation) || signedOut.includes(url);
  const session = await authorize(await signInSettingsOf(url), { ...options, asksWho });

  const paraf = createClient({ baseUrl: url, token: session.accessToken });
  if (invitation) {
    await paraf
      .acceptInvitation({ body: { token: invitation } })
      .catch(explain('The invitation was not accepted'));
  }
  const name = await nameOfCaller(paraf);
  await changeCredentials((credentials) => {
    credentials.sessions[url] = session;
    credentials.lastUrl = url;
    credentials.signedOut = credentials.signedOut?.filter((other) => other !== url);
  });

  print(`Signed in to ${url} as ${name}.`, `The tokens are in ${credentialsPath()}.`);
  if (session.refreshToken) return;
  print(
    `The provider gave no refresh token, so this lasts until ${session.expiresAt}. Some give one only with --consent.`,
  );
}

export async function signInSettingsOf(url: string): Promise<SignInSettings> {
  const answer = await createClient({ baseUrl: url, retries: 1 })
    .getSignInSettings()
    .catch(failure(`Cannot get the sign-in settings of ${url}`));
  const settings = SignInSettings.safeParse(answer);
  if (!settings.success) throw new Error(`${url} does not answer as Paraf does.`);
  return settings.data;
}

function invitationTokenOf(link: string): string {
  const token = link.slice(link.indexOf('#') + 1).trim();
  if (/^[\w-]+(\.[\w-]+)+$/.test(token)) return token;
  throw new Error('--invitation takes the whole mailed link, with what follows "#". Put it in quotes.');
}

async function authorize(
  settings: SignInSettings,
  options: LoginOptions & { asksWho: boolean },
): Promise<Session> {
  const { discoveryUrl, cliClientId: clientId, scope, audience } = settings;
  if (!clientId) {
    throw new Error(
      'This deployment has no client for the command line. Set identityProvider.cliClientId, and deploy.',
    );
  }
  const provider = await discover({ discoveryUrl, clientId });

  // PKCE and a nonce are sent whatever the provider advertises: Cognito lists no challenge method,
  // and puts a nonce of its own in the ID token of a federated sign-in that had none.
  const verifier = oidc.randomPKCECodeVerifier();
  const state = oidc.randomState();
  const nonce = scope.split(' ').includes('openid') ? oidc.randomNonce() : undefined;
  const prompt = [options.asksWho && 'login', options.consent && 'consent'].filter(Boolean).join(' ');
  const parameters = {
    scope,
    state,
    code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    ...(nonce && { nonce }),
    ...(audience && { audience }),
    ...(prompt && { prompt }),
  };

  const wait = { port: options.port, state, timeoutSeconds: options.timeout };
  const callback = await receiveCallback(wait, (redirectUri) => {
    const address = oidc.buildAuthorizationUrl(provider, { ...parameters, redirect_uri: redirectUri });
    print('Open this address in a browser on this computer, and sign in:', '', `  ${address}`, '');
  });
  const tokens = await oidc
    .authorizationCodeGrant(provider, callback, {
      pkceCodeVerifier: verifier,
      expectedState: state,
      expectedNonce: nonce,
    })
    .catch(failure('The identity provider did not sign you in'));
  return withTokens({ discoveryUrl, clientId }, tokens);
}

/** The signed-in person's name. The call also proves that the API accepts the token. */
async function nameOfCaller(paraf: ParafClient): Promise<string> {
  const { actor, person } = await paraf.getMe().catch(explain('Paraf could not say who you are'));
  return person ? `${actor.name} <${person.email}>` : actor.name;
}

function explain(what: string): (error: unknown) => never {
  return (error) => {
    const code = error instanceof ParafRefusal ? error.code : undefined;
    if (code === 'unknown_person') {
      throw new Error(
        "You signed in, but the account is nobody's in Paraf's directory. Add --invitation with the link that you were mailed, or ask an administrator.",
      );
    }
    if (code === 'unauthenticated') {
      throw new Error(
        "You signed in, but Paraf refuses the provider's access token. Check the issuer, audience, scopes and accessTokenType of identityProvider.",
      );
    }
    return failure(what)(error);
  };
}
