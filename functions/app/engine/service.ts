import { requirePermission } from '../../domain/directory/principal.ts';
import type { Operation } from '../basics/call.ts';
import { keys } from '../basics/storage/keys.ts';

export const getHealth: Operation<'getHealth'> = async ({ tx }) => {
  await tx.get(keys.firstAdministrator());
  return { status: 'ok' };
};

export const getOpenApi: Operation<'getOpenApi'> = async () => {
  const document = await import('../../contract/generated/openapi.json', { with: { type: 'json' } });
  return document.default;
};

export const getTrust: Operation<'getTrust'> = async ({ services }) => {
  const [evidenceKeys, certificates] = await Promise.all([
    services.evidenceKeys(),
    services.pdf.authorityCertificates(),
  ]);
  return { evidenceKeys, signingAuthorities: certificates.map((certificate) => ({ certificate })) };
};

export const getAuthorityCertificate: Operation<'getAuthorityCertificate'> = async ({ services }) => {
  const [current] = await services.pdf.authorityCertificates();
  if (!current) throw new Error('The CA has no certificate.');
  return { name: 'authority.crt', text: current };
};

export const getSignInSettings: Operation<'getSignInSettings'> = async ({ services }) => services.signIn;

export const diagnose: Operation<'diagnose'> = async (call) => {
  requirePermission(await call.principal(), 'operator.admin');
  return call.services.diagnose();
};
