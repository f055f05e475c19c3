import * as z from 'zod';
import { Download, Id, Instant, Revision, Sha256 } from './primitives.ts';

export const Trust = z
  .object({
    evidenceKeys: z.array(
      z.object({ keyId: Sha256, algorithm: z.enum(['Ed25519', 'ES256']), publicKey: z.string() }),
    ),
    signingAuthorities: z.array(z.object({ certificate: z.string() })),
  })
  .meta({
    id: 'Trust',
    description:
      'The PEM public keys behind evidence, and the CAs behind signatures. The current one of each is first.',
  });

const EvidenceState = z.enum(['verified', 'sealing', 'failed']);
const EvidenceFailure = z.object({ code: z.string(), at: z.string(), message: z.string() });

export const BundleCheck = z
  .object({
    sequence: Revision.meta({ description: 'As in the history.' }),
    state: EvidenceState.meta({ description: '`sealing`: the bundle is not stored yet.' }),
    action: z.string().optional().meta({ description: 'With `at` and `root`, from a verified bundle.' }),
    at: Instant.optional(),
    root: Sha256.optional(),
    failure: EvidenceFailure.optional(),
  })
  .meta({ id: 'BundleCheck' });

export const EvidenceCheck = z
  .object({
    state: EvidenceState,
    bundles: z.int().meta({ description: 'How many the history calls for.' }),
    sealed: z.int(),
    root: Sha256,
    failure: EvidenceFailure.optional().meta({ description: 'The first thing that does not hold.' }),
    results: z.array(BundleCheck).meta({ description: 'One for each bundle, oldest first.' }),
  })
  .meta({ id: 'EvidenceCheck' });

export const EvidencePack = z
  .object({
    itemId: Id,
    revision: Revision,
    state: z.enum(['building', 'ready', 'failed']),
    requestedAt: Instant,
    download: Download.optional(),
    failure: z.string().optional(),
  })
  .meta({ id: 'EvidencePack' });
export type EvidencePack = z.infer<typeof EvidencePack>;
