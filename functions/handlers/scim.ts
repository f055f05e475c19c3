import type { Request } from '../http/input.ts';
import { serveScim } from '../http/scim/serve.ts';
import { isOn, lambda, log, optionalSetting, setting } from './lambda.ts';
import { store } from './store.ts';

const services = {
  store,
  apiUrl: setting('API_URL'),
  hasExternalIdClaim: isOn('HAS_EXTERNAL_ID_CLAIM'),
  hasUserPool: optionalSetting('TOKEN_TYPE') === 'cognito',
};

export const handler = lambda((request: Request) => serveScim(services, log, request));
