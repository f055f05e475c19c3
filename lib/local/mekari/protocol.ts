import { createHash, createHmac } from 'node:crypto';
import { z } from 'zod';
import { MEKARI_CREDENTIALS } from './settings.ts';

const Annotation = z.strictObject({
  type_of: z.literal('signature'),
  page: z.int().min(1),
  position_x: z.number().min(0),
  position_y: z.number().min(0),
  element_width: z.number().positive(),
  element_height: z.number().positive(),
  canvas_width: z.number().positive(),
  canvas_height: z.number().positive(),
});
export type Annotation = z.infer<typeof Annotation>;

/** Only what Paraf sends is taken: signers in order, each with one box, whom the provider mails. */
export const SignRequest = z.strictObject({
  doc: z.string().min(1),
  filename: z.string().min(1),
  signers: z
    .array(
      z.strictObject({
        name: z.string().min(1),
        email: z.string().min(3),
        order: z.int(),
        annotations: z.tuple([Annotation]),
      }),
    )
    .min(1),
  signing_order: z.literal(true),
  signing_url: z.literal(false),
  callback_url: z.url(),
});
export type SignRequest = z.infer<typeof SignRequest>;

export const Fault = z.enum([
  /** HTTP 400, as when the quota is used up. No envelope is made. */
  'create_refused',
  /** The envelope is made, and then the connection drops. */
  'create_answer_lost',
  /** The envelope is made, and the answer is a gateway's time-out. */
  'create_timeout',
  'status_timeout',
  'download_timeout',
  /** HTTP 424: the signed file is still being made. */
  'download_not_ready',
  'void_timeout',
  'callback_lost',
  /** The signature is put on a rewritten copy of the file. */
  'rewritten',
  /** A page is drawn on, in a revision before the signature. */
  'page_changed',
  /** The signer counts as having signed, and the file gets no signature. */
  'signature_missing',
]);
export type Fault = z.infer<typeof Fault>;

export const PlannedFault = z.strictObject({
  fault: Fault,
  email: z.string(),
  times: z.int().min(1).default(1),
});
export type PlannedFault = z.infer<typeof PlannedFault>;

export const Act = z.enum(['sign', 'decline', 'void']);
export type Act = z.infer<typeof Act>;

const MOST_SKEW_MS = 5 * 60_000;

export function isAuthentic({ url, method, headers }: Request, now: Date): boolean {
  const date = headers.get('date') ?? '';
  const { pathname, search } = new URL(url);
  const signature = createHmac('sha256', MEKARI_CREDENTIALS.clientSecret)
    .update([`date: ${date}`, `${method} ${pathname + search} HTTP/1.1`].join('\n'))
    .digest('base64');
  const expected = [
    `hmac username="${MEKARI_CREDENTIALS.clientId}"`,
    'algorithm="hmac-sha256"',
    'headers="date request-line"',
    `signature="${signature}"`,
  ];
  return (
    headers.get('authorization') === expected.join(', ') &&
    Math.abs(Date.parse(date) - now.getTime()) <= MOST_SKEW_MS
  );
}

export function hasDigestOf(headers: Headers, body: string): boolean {
  return !body || headers.get('digest') === `SHA-256=${createHash('sha256').update(body).digest('base64')}`;
}
