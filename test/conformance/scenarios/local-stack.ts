import { createClient } from '../../../lib/client/index.ts';
import { sampleAdministrator } from '../../../lib/local/basics/settings.ts';
import { cloudControl } from '../../../lib/local/cloud/control-client.ts';
import { STAMPS_SPENT, type Stack } from './stack.ts';

/** A local cloud as a stack, with enough stamps for one run. */
export async function localStackAt(apiUrl: string): Promise<Stack> {
  const control = cloudControl(apiUrl);
  const administrator = sampleAdministrator.email;
  // Everybody else is bound by their invitation, as with Cognito.
  const tokenOf = (email: string) => control.token({ email, emailVerified: email === administrator });
  const admin = createClient({ baseUrl: apiUrl, token: await tokenOf(administrator) });
  await admin.topUp({ body: { units: STAMPS_SPENT, reference: `Conformance ${Date.now()}` } });

  return {
    apiUrl,
    administrator,
    maySpendStamps: true,
    addressOf: (label) => `${label}@example.com`,
    tokenOf,
    mailTo: async (to) => (await control.mail({ to })).map(({ subject, text }) => ({ subject, body: text })),
    sweep: control.runSchedules,
  };
}
