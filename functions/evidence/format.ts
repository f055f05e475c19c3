// Version 1 of the evidence format, as docs/evidence.md describes it. Sealed evidence cannot be rewritten,
// so nothing here may change: a different shape is a new version, read beside this one.
import * as z from 'zod';

export const formatHeader = { format: 'paraf-evidence', version: 1 } as const;

export const fileNames = {
  head: 'head.json',
  headSignature: 'head.sig',
  documentList: 'documents.json',
  events: 'events.jsonl',
  manifest: 'manifest.json',
  manifestSignature: 'manifest.sig',
} as const;

const MiB = 1024 * 1024;

export const maxBytes = {
  /** KMS signs no more than 4,096 raw bytes. */
  statement: 4095,
  signature: 72,
  events: 16 * MiB,
  documentList: 16 * MiB,
  document: 128 * MiB,
} as const;

const id = z.string().min(1).max(256);
const label = z.string().min(1).max(64);
const hash = z.string().regex(/^[0-9a-f]{64}$/);
const ordinal = z.int().positive();
/** It becomes part of a folder name. */
const action = z.string().regex(/^[A-Za-z][\w.-]{0,62}\w$/);

export const algorithmSchema = z.enum(['Ed25519', 'ES256']);

const documentRefSchema = z.object({
  documentId: z.string(),
  version: z.int().nonnegative(),
  name: z.string(),
  sha256: hash,
});

export const eventLineSchema = z.object({
  itemId: id,
  projectId: id,
  sequence: ordinal,
  action,
  at: label,
  actor: z.looseObject({ kind: z.string(), id: z.string() }),
  index: ordinal,
  event: z.looseObject({ type: z.string(), documents: z.array(documentRefSchema).optional() }),
  previous: hash.nullable(),
});

/** What every version of a signed statement starts from, so that an unknown one can be named. */
export const versionSchema = z.object({ format: z.literal(formatHeader.format), version: z.number() });

export const statementSchema = versionSchema.extend({ keyId: hash, algorithm: algorithmSchema });

export const manifestSchema = statementSchema.extend({
  type: z.literal('bundle'),
  itemId: id,
  projectId: id,
  sequence: ordinal,
  action,
  at: label,
  root: hash,
  previousRoot: hash.nullable(),
});

export const headSchema = statementSchema.extend({
  type: z.literal('head'),
  itemId: id,
  projectId: id,
  count: ordinal,
  root: hash,
  status: label,
  at: label,
  documentsSha256: hash,
});

export const documentListSchema = z.array(
  documentRefSchema.extend({ path: z.string().regex(/^documents\/[^/\\]+$/) }),
);

export type EventLine = z.infer<typeof eventLineSchema>;
export type Manifest = z.infer<typeof manifestSchema>;
export type Head = z.infer<typeof headSchema>;
export type PackedDocument = z.infer<typeof documentListSchema>[number];

export function bundleNumber(sequence: number): string {
  return String(sequence).padStart(4, '0');
}

export function folderOf(bundle: { sequence: number; action: string }): string {
  return `${bundleNumber(bundle.sequence)}-${bundle.action}`;
}
