import { expect, it } from 'vitest';
import { serve } from '../../../functions/http/serve.ts';

const route = { method: 'GET', path: '/v1/list' };
const routes = { addresses: { list: route }, load: async () => ({ route }) };
const request = { rawPath: route.path, requestContext: { requestId: 'test', http: { method: 'GET' } } };

it.each([
  ['5 MB of letters', 'a'.repeat(5_000_000), 200],
  ['2 MB of quotes, which Lambda counts as escaped twice', '"'.repeat(2_000_000), 422],
])('answers a page with %s', async (_, text, statusCode) => {
  const response = await serve(routes, request, { info() {} }, async () => ({ entries: [text] }));
  expect(response.statusCode).toBe(statusCode);
});
