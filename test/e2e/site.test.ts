import { readdir, readFile } from 'node:fs/promises';
import { expect, inject, it } from 'vitest';
import { inPackage } from '../../lib/paths/package-root.ts';

const origin = inject('origin');
const get = (path: string, init?: RequestInit) => fetch(`${origin}${path}`, init);
const built = (name: string) => readFile(inPackage('dist', 'web', name), 'utf8');

it.each([
  ['/', 'index.html'],
  ['/projects/finance/items/1?tab=history', 'index.html'],
  ['/sign', 'public.html'],
  ['/verify', 'public.html'],
])("serves %s from %s, with the template's headers", async (path, page) => {
  const response = await get(path);
  expect(await response.text()).toBe(await built(page));
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'cache-control': 'no-cache',
    'content-security-policy': expect.stringContaining(
      `connect-src 'self' https://paraf-documents-local.s3.ap-southeast-3.amazonaws.com ${origin};`,
    ),
    'cross-origin-opener-policy': 'same-origin',
    'referrer-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
  });
});

it.each(['index.html', 'public.html'])('lets a browser keep every file that %s names', async (page) => {
  const paths = (await built(page)).match(/(?<=(src|href)=")[^"]+/g);
  expect(paths.length).toBeGreaterThan(1);
  for (const path of paths) {
    const { status, headers } = await get(path, { method: 'HEAD' });
    expect([path, status, headers.get('cache-control')]).toEqual([
      path,
      200,
      expect.stringContaining('immutable'),
    ]);
  }
});

it.each(['/assets/gone-1.js', '/assets/', '/assets/..%2f..%2f..%2fpackage.json'])(
  'has no %s',
  async (path) => {
    const { status, headers } = await get(path);
    expect([status, headers.get('cache-control')]).toEqual([404, null]);
  },
);

it("builds the signer's page from nothing in the console's folder, which a stack may leave out", async () => {
  const shared = (await readdir(inPackage('dist', 'web', 'assets'))).filter((name) =>
    /\.(js|css)$/.test(name),
  );
  expect(shared).not.toEqual([]);
  for (const name of ['public.html', ...shared.map((file) => `assets/${file}`)]) {
    expect((await built(name)).match(/console\/[\w.-]+\.(js|css)/g), name).toBeNull();
  }
});

it("leaves the API's refusals as they are, and takes no write itself", async () => {
  const missing = await get('/v1/nothing');
  expect([missing.status, missing.headers.get('content-type')]).toEqual([404, 'application/problem+json']);
  expect((await get('/projects', { method: 'POST' })).status).toBe(403);
});
