import { createHash, createHmac } from 'node:crypto';
import * as z from 'zod';

export const MekariCredentials = z.object({
  clientId: z.string().regex(/^[!#-~]+$/),
  clientSecret: z.string().min(1),
});
export type MekariCredentials = z.infer<typeof MekariCredentials>;

/** The signature covers the date and the request line, and not the body. */
export function authenticate(
  { clientId, clientSecret }: MekariCredentials,
  method: string,
  { pathname, search }: URL,
  now: Date,
): Record<string, string> {
  const date = now.toUTCString();
  const signature = createHmac('sha256', clientSecret)
    .update(`date: ${date}\n${method} ${pathname}${search} HTTP/1.1`)
    .digest('base64');
  return {
    date,
    authorization: `hmac username="${clientId}", algorithm="hmac-sha256", headers="date request-line", signature="${signature}"`,
  };
}

/** Mekari's gateway asks for this beside every body. */
export function digestOf(body: string): string {
  return `SHA-256=${createHash('sha256').update(body).digest('base64')}`;
}
