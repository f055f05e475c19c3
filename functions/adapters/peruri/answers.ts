import * as z from 'zod';

/* The parts of Peruri's answers that are read. Failures can come with HTTP 200, so the code in the body decides. */

export const SUCCESS = '00';
export const STALE_TOKEN = '01';

/** Short and plain, because it is quoted in causes. */
const Code = z
  .union([z.string().regex(/^\w{1,4}$/), z.int().min(0).max(9999)])
  .transform((code) => String(code).padStart(2, '0'));

export const Coded = z.object({ statusCode: Code });

const succeeded = Code.pipe(z.literal(SUCCESS));

export const LoggedIn = z.object({ statusCode: succeeded, token: z.string().regex(/^[!-~]+$/) });

export const Uploaded = z.object({ statusCode: succeeded, id: z.string().regex(/^[\w.-]{1,200}$/) });

export const SerialIssued = z.object({
  statusCode: succeeded,
  result: z.object({ sn: z.string().regex(/^[A-Z0-9]{22}$/), filenameQR: z.string().min(1).max(500) }),
});

/** Anything that looks like a serial, in an answer that is not a clean success. */
export const MentionsSerial = z.object({ result: z.object({ sn: z.string().min(1) }) });

/** `status` is text, and "False" is truthy. */
export const StampResult = z.object({
  status: z.enum(['True', 'False']),
  errorCode: Code.optional().catch(undefined),
  urlFile: z.string().max(2000).optional().catch(undefined),
});

export const SerialStatus = z.object({
  result: z.object({ data: z.array(z.object({ status: z.enum(['STAMP', 'NOTSTAMP']) })).length(1) }),
});

/**
 * A number or a string of digits. Null and empty text are refused, since coercing them would give a balance of zero.
 */
const Count = z.union([
  z.int(),
  z
    .string()
    .regex(/^-?\d{1,15}$/)
    .transform(Number),
]);

export const Balance = z.object({
  statusCode: succeeded,
  result: z.object({ saldo: Count, notstamp: Count }),
});
