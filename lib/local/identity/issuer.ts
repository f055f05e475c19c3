import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { isLoopbackUrl } from '../basics/loopback.ts';
import { authorizeRoutes } from './authorize.ts';
import { LOCAL_ISSUER, LOCAL_JWKS_PATH } from './constants.ts';
import { type IdentityStorage, openGrants } from './grants.ts';
import { endSessionRoutes } from './session.ts';
import { tokenRoutes } from './token-endpoint.ts';
import { ALGORITHM, openSigner } from './tokens.ts';

export type { TokenRequest } from './tokens.ts';

const BASE_PATH = '/_local/identity';

/** A stand-in for the company's identity provider. It signs in anyone as anyone. */
export async function openIssuer(storage: IdentityStorage, now: () => number) {
  const signer = await openSigner(storage, now);
  const grants = openGrants(storage, now);
  const routes = new Hono()
    .basePath(BASE_PATH)
    // A browser app on another port calls these from its own page.
    .use(cors({ origin: (origin) => (isLoopbackUrl(origin) ? origin : null) }))
    .get('/.well-known/openid-configuration', (c) => c.json(discoveryAt(new URL(c.req.url).origin)))
    .get('/jwks', (c) => c.json(signer.jwks))
    .route('/', authorizeRoutes(grants))
    .route('/', endSessionRoutes())
    .route('/', tokenRoutes(grants, signer));
  return { ...signer, routes };
}

function discoveryAt(origin: string) {
  return {
    issuer: LOCAL_ISSUER,
    authorization_endpoint: `${origin}${BASE_PATH}/authorize`,
    token_endpoint: `${origin}${BASE_PATH}/token`,
    revocation_endpoint: `${origin}${BASE_PATH}/revoke`,
    end_session_endpoint: `${origin}${BASE_PATH}/logout`,
    jwks_uri: `${origin}${LOCAL_JWKS_PATH}`,
    scopes_supported: ['openid', 'email', 'offline_access'],
    response_types_supported: ['code'],
    grant_types_supported: ['authorization_code', 'refresh_token'],
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: ['none'],
    subject_types_supported: ['public'],
    id_token_signing_alg_values_supported: [ALGORITHM],
  };
}
