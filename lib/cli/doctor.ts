import { z } from 'zod';
import type { Finding } from '../../functions/contract/operations.ts';
import { parseTrust } from '../../functions/evidence/trust.ts';
import { createClient, type ParafClient, ParafRefusal } from '../client/index.ts';
import { signInSettingsOf } from './account/login.ts';
import { discover, PROVIDER_TIMEOUT_SECONDS } from './account/provider.ts';
import { failure, reasonOf } from './account/reason.ts';
import { accessToken, chosenUrl, NotSignedIn } from './account/token.ts';
import { print, printJson } from './output/terminal.ts';

type Outcome = Omit<Finding, 'check'>;

const KeySet = z.object({ keys: z.array(z.unknown()).min(1) });
const invokeInstead =
  'If nobody can sign in yet, invoke the function that the stack output DoctorFunction names: ' +
  'aws lambda invoke --function-name NAME findings.json';

export async function doctor(options: { url?: string; json?: boolean }): Promise<void> {
  const url = await chosenUrl(options);
  const findings = await examine(url);
  if (options.json) printJson({ url, findings });
  else print(`Paraf at ${url}`, '', ...findings.flatMap(linesOf), '', summaryOf(findings));
  if (findings.some(({ result }) => result === 'failed')) process.exitCode = 1;
}

async function examine(url: string): Promise<Finding[]> {
  const paraf = createClient({ baseUrl: url, retries: 1 });
  const api = await checked(
    'api',
    () => checkApi(paraf),
    `Compare the address with the stack output ApiUrl, and read the api function's log. ${invokeInstead}`,
  );
  // Every other check goes through the API, so they would all fail in the same way.
  if (api.result === 'failed') return [api];
  const [signIn, trust, inside] = await Promise.all([
    checked(
      'sign-in',
      () => checkSignIn(url),
      'Check the issuer and discoveryUrl of identityProvider, and that this computer reaches the provider.',
    ),
    checked(
      'trust',
      () => checkTrust(paraf),
      'Read the logs of the api and pdf functions, and check that the KMS keys are enabled.',
    ),
    diagnose(url),
  ]);
  return [api, signIn, trust, ...inside];
}

async function checked(check: string, run: () => Promise<Outcome>, fix: string): Promise<Finding> {
  try {
    return { check, ...(await run()) };
  } catch (error) {
    return { check, result: 'failed', message: reasonOf(error), fix };
  }
}

async function checkApi(paraf: ParafClient): Promise<Outcome> {
  if ((await paraf.getHealth())?.status !== 'ok')
    throw new Error('Something answers here, but not as Paraf does.');
  return { result: 'ok', message: 'The API answers, and reaches its table.' };
}

async function checkSignIn(url: string): Promise<Outcome> {
  const { issuer, discoveryUrl, cliClientId } = await signInSettingsOf(url);
  const metadata = (await discover({ discoveryUrl, clientId: cliClientId ?? 'none' })).serverMetadata();
  await requireKeys(metadata.jwks_uri ?? '').catch(failure("Cannot read the identity provider's keys"));
  if (metadata.issuer !== issuer) {
    return {
      result: 'warning',
      message: `Paraf takes tokens from ${issuer}, but the provider calls itself ${metadata.issuer}.`,
      fix: "Set identityProvider.issuer to exactly the iss of the provider's access tokens.",
    };
  }
  if (!cliClientId) {
    return {
      result: 'warning',
      message: 'The deployment has no client for paraf login.',
      fix: 'Register a public client that returns to http://127.0.0.1:4681/callback, and set identityProvider.cliClientId.',
    };
  }
  return { result: 'ok', message: `${issuer} publishes its sign-in pages and keys.` };
}

async function requireKeys(url: string): Promise<void> {
  const signal = AbortSignal.timeout(PROVIDER_TIMEOUT_SECONDS * 1000);
  const response = await fetch(url, { signal, redirect: 'manual' });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  if (!KeySet.safeParse(await response.json()).success) throw new Error(`${url} lists none`);
}

async function checkTrust(paraf: ParafClient): Promise<Outcome> {
  const trust = await paraf.getTrust();
  const [key] = (await parseTrust(JSON.stringify(trust))).evidenceKeys;
  if (trust.signingAuthorities.length === 0) throw new Error('No signing authority is listed.');
  return { result: 'ok', message: `The trust keys load. Evidence is sealed with ${key?.keyId}.` };
}

async function diagnose(url: string): Promise<Finding[]> {
  const check = 'diagnosis';
  try {
    const paraf = createClient({ baseUrl: url, token: await accessToken(url), retries: 1 });
    return (await paraf.diagnose()).findings;
  } catch (error) {
    const message = `The checks from inside did not run. ${error instanceof NotSignedIn ? 'You are not signed in.' : reasonOf(error)}`;
    const needsAdministrator =
      error instanceof NotSignedIn || (error instanceof ParafRefusal && [401, 403].includes(error.status));
    const fix = needsAdministrator
      ? `Sign in as an administrator with paraf login --url ${url}. ${invokeInstead}`
      : `Mend that, and run this again. ${invokeInstead}`;
    return [{ check, result: needsAdministrator ? 'warning' : 'failed', message, fix }];
  }
}

function linesOf({ check, result, message, fix }: Finding): string[] {
  const label = result === 'failed' ? 'FAILED' : result;
  return [`${label.padEnd(9)}${check}: ${message}`, ...(fix ? [`${' '.repeat(9)}Fix: ${fix}`] : [])];
}

function summaryOf(findings: Finding[]): string {
  const count = (result: Finding['result']) => findings.filter((finding) => finding.result === result).length;
  return `${count('ok')} ok, ${count('warning')} with a warning, ${count('failed')} failed.`;
}
