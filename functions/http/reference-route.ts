import type { Request } from './input.ts';
import type { Response } from './serve.ts';

/** The reference is an HTML page for people, so it is not one of the contract's operations. */
export function asksForReference({ rawPath, requestContext }: Request): boolean {
  return /^\/v1\/docs\/?$/.test(rawPath) && ['GET', 'HEAD'].includes(requestContext.http.method);
}

export async function serveReference(request: Request): Promise<Response> {
  const { referencePage } = await import('./reference/page.ts');
  const { html, contentSecurityPolicy } = await referencePage();
  return {
    statusCode: 200,
    headers: {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': contentSecurityPolicy,
      'x-content-type-options': 'nosniff',
      'cache-control': 'max-age=300',
    },
    body: request.requestContext.http.method === 'HEAD' ? '' : html,
  };
}
