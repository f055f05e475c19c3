export type { FailureCode } from '../functions/evidence/broken-link.ts';
export { parseTrust, type Trust } from '../functions/evidence/trust.ts';
export {
  type ReadPack,
  type Rejected,
  readPack,
  type Verdict,
  type VerifiedPack,
  verifyPack,
} from '../functions/evidence/verify.ts';
