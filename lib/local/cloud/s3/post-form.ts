import { z } from 'zod';
import { AwsError } from '../aws/aws-error.ts';
import { parseInput, parseJson } from '../aws/json-protocol.ts';
import { readBody } from '../basics/request-body.ts';
import { signerOf } from './signatures.ts';

/** A form is parsed in memory. */
const MAX_FORM_BYTES = 256 * 1024 * 1024;

const policySchema = z.object({
  expiration: z.iso.datetime(),
  conditions: z.array(
    z.union([
      z.tuple([z.literal('content-length-range'), z.number(), z.number()]),
      z.tuple([z.enum(['eq', 'starts-with']), z.string(), z.string()]),
      z.record(z.string(), z.string()),
    ]),
  ),
});
type Condition = z.infer<typeof policySchema>['conditions'][number];

export interface PostForm {
  readonly role: string;
  /** By lower-case name. */
  readonly fields: Map<string, string>;
  readonly file: Blob;
}

/** Reads a browser's upload, and holds it to the signed policy that it carries. */
export async function readPostForm(request: Request, bucket: string, now: number): Promise<PostForm> {
  const { fields, file } = await parseForm(request);
  const field = (name: string) => fields.get(name) ?? '';
  if (!field('policy')) throw denied('The form has no policy');
  const role = signerOf(field('policy'), field('x-amz-credential'), field('x-amz-signature'));
  const document = parseJson(Buffer.from(field('policy'), 'base64').toString(), 'InvalidPolicyDocument');
  const policy = parseInput(policySchema, document, 'InvalidPolicyDocument');
  if (Date.parse(policy.expiration) < now) throw denied('The policy has expired');

  fields.set('bucket', bucket);
  const covered = policy.conditions.flatMap((condition) => enforce(condition, fields, file.size));
  const extra = [...fields.keys()].filter(
    (name) => !covered.includes(name) && !/^(policy|x-amz-signature|x-ignore-.*)$/.test(name),
  );
  if (extra.length > 0) throw denied(`The policy does not cover ${extra.join(', ')}`);
  return { role, fields, file };
}

async function parseForm(request: Request): Promise<Omit<PostForm, 'role'>> {
  const body = await readBody(request, MAX_FORM_BYTES);
  if (!body) throw new AwsError('EntityTooLarge', 'The local cloud takes forms of up to 256 MB');
  const headers = { 'content-type': request.headers.get('content-type') ?? '' };
  const form = await new Response(body, { headers }).formData().catch(() => {
    throw new AwsError('MalformedPOSTRequest', 'The body is not well-formed multipart/form-data');
  });
  const fields = new Map<string, string>();
  for (const [name, value] of form) {
    // S3 ignores whatever follows the file.
    if (name.toLowerCase() === 'file') return { fields, file: new Blob([value]) };
    fields.set(name.toLowerCase(), String(value));
  }
  throw new AwsError('InvalidArgument', 'The form has no file');
}

/** Returns the names of the fields that the condition covers. */
function enforce(condition: Condition, fields: Map<string, string>, size: number): string[] {
  if (!Array.isArray(condition)) {
    return Object.entries(condition).flatMap(([name, value]) => enforce(['eq', name, value], fields, size));
  }
  if (condition[0] === 'content-length-range') {
    if (size < condition[1]) throw new AwsError('EntityTooSmall', `The least is ${condition[1]} bytes`);
    if (size > condition[2]) throw new AwsError('EntityTooLarge', `The most is ${condition[2]} bytes`);
    return [];
  }
  const [operator, reference, wanted] = condition;
  const name = reference.replace(/^\$/, '').toLowerCase();
  const value = fields.get(name) ?? '';
  if (operator === 'eq' ? value !== wanted : !value.startsWith(wanted)) {
    throw denied(`The field ${name} breaks the policy`);
  }
  return [name];
}

function denied(message: string): AwsError {
  return new AwsError('AccessDenied', message, 403);
}
