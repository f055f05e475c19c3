import { type Context, Hono } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { isLoopbackUrl } from '../basics/loopback.ts';

const cookie = 'paraf_local_session';
const options = { path: '/_local/identity', httpOnly: true, sameSite: 'Lax' } as const;

export const isLocalAddress = (uri: string) => /^https?:\/\/[^#]+$/.test(uri) && isLoopbackUrl(uri);

/** Anyone may sign in as anyone here, so the cookie is the bare email. */
export const startSession = (c: Context, email: string) => setCookie(c, cookie, email, options);
export const emailInSession = (c: Context) => getCookie(c, cookie);

export function endSessionRoutes(): Hono {
  return new Hono().get('/logout', (c) => {
    deleteCookie(c, cookie, options);
    const { post_logout_redirect_uri: returnTo, state } = c.req.query();
    if (!returnTo || !isLocalAddress(returnTo)) return c.text('You are signed out.');
    const address = new URL(returnTo);
    if (state !== undefined) address.searchParams.set('state', state);
    return c.redirect(address.href, 303);
  });
}
