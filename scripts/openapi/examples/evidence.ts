import { EvidenceCheck, EvidencePack, Trust } from '../../../functions/contract/evidence.ts';
import { example } from './example.ts';
import { done, filed } from './item-states.ts';
import { at, downloadOf, itemId } from './story.ts';

const pem = (label: string, content: string) =>
  `-----BEGIN ${label}-----\n${content}\n-----END ${label}-----\n`;
const { revision } = done;
const pack = { itemId, revision, requestedAt: at('08:00') };

export const evidenceExamples = [
  example(Trust, {
    evidenceKeys: [
      {
        keyId: 'c6a0479ee15745bcd26e74726b9613e9c55f70f6faf7a104cfc3157c041c731b',
        algorithm: 'Ed25519',
        publicKey: pem('PUBLIC KEY', 'MCowBQYDK2VwAyEA6dtFNqgQY+71jU7R2xyU4hVoRgg65bknUYgZYsK2PdU='),
      },
    ],
    signingAuthorities: [{ certificate: pem('CERTIFICATE', '…') }],
  }),
  example(EvidenceCheck, {
    state: 'verified',
    bundles: 1,
    sealed: 1,
    root: filed.evidenceRoot,
    results: [
      { sequence: 1, state: 'verified', action: 'create', at: filed.createdAt, root: filed.evidenceRoot },
    ],
  }),
  example(EvidencePack, {
    ...pack,
    state: 'ready',
    download: downloadOf(`packs/${itemId}.zip`, at('08:06')),
  }),
  example(EvidencePack, { ...pack, state: 'building' }, 'requestPack'),
];
