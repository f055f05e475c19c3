import { deferred } from '../adapters/deferred.ts';
import { oidcVerifier } from '../adapters/oidc.ts';
import { remember } from '../adapters/remember.ts';
import type { ApiServices } from '../app/basics/call.ts';
import type { AskForBooks } from '../app/basics/ports/operations.ts';
import { serveApi } from '../http/api.ts';
import type { Request } from '../http/input.ts';
import {
  isOn,
  lambda,
  listSetting,
  log,
  optionalSetting,
  setting,
  smsPrefixes,
  tiersSetUp,
} from './lambda.ts';
import { store } from './store.ts';

// Most requests need only the table, so the other adapters are loaded when they are first used.
const kms = () => import('../adapters/kms.ts');

function macWith(keyId: string): ApiServices['mac'] {
  return async (message) => (await kms()).kmsMac(keyId)(message);
}

async function askOnce<Answer>(
  functionName: string,
  seconds: number,
  event: { task: string },
): Promise<Answer> {
  const { invoker } = await import('../adapters/lambda.ts');
  return invoker(functionName, { seconds, maxAttempts: 1 })(event);
}

const affixFunction = optionalSetting('AFFIX_FUNCTION');

function booksThrough(functionName: string): AskForBooks {
  return (serials) => {
    const question = { task: 'books', serials };
    return askOnce<Awaited<ReturnType<AskForBooks>>>(functionName, 24, question).catch((error: unknown) => {
      log.warn("The provider's books could not be read", { error });
      return { fault: "The provider's books could not be read in time. Try again." };
    });
  };
}

const services: ApiServices = {
  store,
  files: deferred(async () => {
    const { s3DocumentFiles } = await import('../adapters/s3/document-files.ts');
    return s3DocumentFiles(setting('DOCUMENTS_BUCKET'));
  }),
  evidence: deferred(async () => {
    const { s3EvidenceFiles } = await import('../adapters/s3/evidence-files.ts');
    return s3EvidenceFiles({ bundles: setting('EVIDENCE_BUCKET'), packs: setting('DOCUMENTS_BUCKET') });
  }),
  evidenceKeys: remember(async () =>
    Promise.all(listSetting('EVIDENCE_KEYS').map((await kms()).kmsEvidenceKey)),
  ),
  pdf: deferred(async () => {
    const { remotePdfService } = await import('../adapters/pdf-function.ts');
    return remotePdfService(setting('PDF_FUNCTION'));
  }),
  mac: macWith(setting('SECRETS_KEY')),
  verifyAccessToken: oidcVerifier({
    issuer: setting('TOKEN_ISSUER'),
    audience: setting('TOKEN_AUDIENCE'),
    tokenType: setting('TOKEN_TYPE'),
    discoveryUrl: setting('SIGN_IN_DISCOVERY_URL'),
    keysUrl: optionalSetting('TOKEN_KEYS_URL'),
    subjectClaim: optionalSetting('TOKEN_SUBJECT_CLAIM') ?? 'sub',
    groupsClaim: setting('TOKEN_GROUPS_CLAIM'),
    externalIdClaim: optionalSetting('TOKEN_EXTERNAL_ID_CLAIM'),
    bindByVerifiedEmail: isOn('BIND_BY_VERIFIED_EMAIL'),
  }),
  tiers: tiersSetUp(),
  smsPrefixes: smsPrefixes(),
  hasModel: isOn('HAS_MODEL'),
  hasStampProvider: isOn('HAS_STAMP_PROVIDER'),
  providerBooks: affixFunction ? booksThrough(affixFunction) : undefined,
  webhookMac: macWith(setting('WEBHOOKS_KEY')),
  webhookAddresses: { allowLoopback: isOn('ALLOW_LOOPBACK_WEBHOOKS') },
  signIn: {
    issuer: setting('TOKEN_ISSUER'),
    discoveryUrl: setting('SIGN_IN_DISCOVERY_URL'),
    audience: setting('TOKEN_TYPE') === 'cognito' ? undefined : setting('TOKEN_AUDIENCE'),
    scope: setting('SIGN_IN_SCOPE'),
    logoutUrl: optionalSetting('SIGN_IN_LOGOUT_URL'),
    consoleClientId: optionalSetting('CONSOLE_CLIENT_ID'),
    cliClientId: optionalSetting('CLI_CLIENT_ID'),
  },
  diagnose: () => askOnce(setting('DOCTOR_FUNCTION'), 27, { task: 'diagnose' }),
};

export const handler = lambda((request: Request) => serveApi(services, log, request));
