import { ProviderError } from '../../app/basics/ports/provider-error.ts';
import type {
  RedeclarationAnswer,
  SerialAnswer,
  StampAnswer,
  StampProvider,
} from '../../app/basics/ports/stamp-provider.ts';
import { type Answer, bodyOf } from '../provider-request.ts';
import {
  Balance,
  Coded,
  MentionsSerial,
  SerialIssued,
  SerialStatus,
  STALE_TOKEN,
  StampResult,
  SUCCESS,
  Uploaded,
} from './answers.ts';
import { redeclarationRequest, serialRequest, stampRequest, uploadRequest } from './requests.ts';
import { openSession, type PeruriCredentials } from './session.ts';
import { unusable } from './transport.ts';

export interface PeruriOptions {
  urls: { backend: string; upload: string; stamp: string; stampService: string };
  credentials: () => Promise<PeruriCredentials>;
  /** For each HTTP request. */
  timeoutMs?: number;
}

const DEFAULT_TIMEOUT_MS = 25_000;

const PERMANENT_STAMP_FAILURES: Record<string, string> = {
  '80': 'the document was changed after it was signed',
  '81': 'the document has a signature that it cannot accept',
  '82': 'it cannot read the document',
  '83': 'the document is certified',
  '90': 'the request is not one that it accepts',
  '91': 'the request is not one that it accepts',
};

/** Statuses with which a server turns a request away before acting on it. */
const TURNED_AWAY = [400, 401, 403, 404, 405, 413, 415, 422, 429];

/** Peruri's e-Meterai service in cloud mode. Only the configured hosts are called, whatever an answer names. */
export function peruriProvider({
  urls,
  credentials,
  timeoutMs = DEFAULT_TIMEOUT_MS,
}: PeruriOptions): StampProvider {
  const base = (service: keyof typeof urls) => urls[service].replace(/\/$/, '');
  const { call, purchase } = openSession(base('backend'), credentials, timeoutMs);
  const askBalance = { name: 'the request for the balance', url: `${base('backend')}/function/saldopos` };
  const usualUrlOf = (fileId: string) => `${base('upload')}/getfile3/final_${encodeURIComponent(fileId)}.pdf`;
  const origins = Object.values(urls).map((url) => new URL(url).origin);

  /** Gives the address only if its origin is one of the configured ones, since the download sends the token there. */
  function ifConfigured(address = ''): string | undefined {
    if (!URL.canParse(address)) return undefined;
    const { origin, href } = new URL(address);
    // `origin` alone would also match an address with a user name in it, or a blob: address.
    return origins.includes(origin) && href.startsWith(`${origin}/`) ? href : undefined;
  }

  async function fetchPdf(url: string): Promise<Uint8Array> {
    const answer = await call(() => ({ name: 'the download', url }));
    const isPdf = answer.status === 200 && answer.bytes.subarray(0, 1024).includes('%PDF-');
    return isPdf ? answer.bytes : fail(answer);
  }

  return {
    async upload(file, fileName) {
      const url = `${base('upload')}/uploaddoc2`;
      const answer = await call((token) => ({
        name: 'the upload',
        url,
        body: uploadRequest(file, fileName, token),
      }));
      return { fileId: (bodyOf(answer, Uploaded) ?? fail(answer)).id };
    },

    async buySerial(fileId, declaration) {
      const url = `${base('stamp')}/chanel/stampv2`;
      const body = serialRequest(fileId, declaration);
      try {
        return readSerial(await purchase({ name: 'the request for a serial', url, body }, askBalance));
      } catch (error) {
        if (!(error instanceof ProviderError))
          return { outcome: 'unknown', cause: 'The request for a serial failed.' };
        return { outcome: error.hadNoEffect ? 'refused' : 'unknown', cause: error.message };
      }
    },

    async redeclare(serial, declaration) {
      const url = `${base('stamp')}/stamping/update-data/${encodeURIComponent(serial)}`;
      const body = redeclarationRequest(declaration);
      return readRedeclaration(await call(() => ({ name: "the update of a serial's data", url, body })));
    },

    async stamp(order) {
      const url = `${base('stampService')}/keystamp/adapter/docSigningZ`;
      const answer = await call((token) => ({ name: 'the stamp', url, body: stampRequest(order, token) }));
      const result = readStamp(answer);
      const fileUrl = ifConfigured(bodyOf(answer, StampResult)?.urlFile);
      const isElsewhere = result.outcome === 'stamped' && fileUrl && fileUrl !== usualUrlOf(order.fileId);
      return isElsewhere ? { ...result, fileUrl } : result;
    },

    async isStamped(serial) {
      const url = `${base('backend')}/api/chanel/stamp/ext?filter=${encodeURIComponent(serial)}`;
      const answer = await call(() => ({ name: "the request for a serial's status", url }));
      const [entry] = (bodyOf(answer, SerialStatus) ?? fail(answer)).result.data;
      return entry?.status === 'STAMP';
    },

    download(fileId, fileUrl) {
      const fetchUsual = () => fetchPdf(usualUrlOf(fileId));
      // The configured hosts may have changed since the address was stored.
      const named = ifConfigured(fileUrl);
      return named ? fetchPdf(named).catch(fetchUsual) : fetchUsual();
    },

    async balance() {
      try {
        const answer = await call(() => askBalance);
        const { saldo, notstamp } = (bodyOf(answer, Balance) ?? fail(answer)).result;
        return { balance: saldo, unstamped: notstamp };
      } catch (error) {
        if (error instanceof ProviderError) return { fault: error.message };
        throw error;
      }
    },
  };
}

/** Only a clear refusal counts as `refused`. A server error is `unknown`, since it may have come after the purchase. */
function readSerial(answer: Answer): SerialAnswer {
  const issued = bodyOf(answer, SerialIssued)?.result;
  if (issued) return { outcome: 'issued', serial: issued.sn, image: issued.filenameQR };

  const code = bodyOf(answer, Coded)?.statusCode;
  const saidNo = TURNED_AWAY.includes(answer.status) || (answer.status === 200 && code !== undefined);
  // `purchase` has already retried a stale token. Here the same code means a general failure, which may follow a
  // charge.
  const isUnexplained = answer.status === 200 && code === STALE_TOKEN;
  if (!saidNo || isUnexplained || code === SUCCESS || bodyOf(answer, MentionsSerial)) {
    return { outcome: 'unknown', cause: unusable(answer, code).message };
  }
  const detail = code ? `code ${code}` : `HTTP ${answer.status}`;
  return {
    outcome: 'refused',
    cause: `Peruri refused to issue a serial (${detail}). Check the account and its balance.`,
  };
}

/** The shape of this answer is not documented. We assume a `statusCode`, as in the service's other answers. */
function readRedeclaration(answer: Answer): RedeclarationAnswer {
  const code = bodyOf(answer, Coded)?.statusCode;
  if (answer.status !== 200 || code === undefined || code === STALE_TOKEN) fail(answer);
  if (code === SUCCESS) return { outcome: 'redeclared' };
  return {
    outcome: 'refused',
    cause: `Peruri refused to move an unused serial to this document (code ${code}).`,
  };
}

function readStamp(answer: Answer): StampAnswer {
  const { status, errorCode } = bodyOf(answer, StampResult) ?? fail(answer);
  if (status === 'True') return { outcome: 'stamped' };
  const reason = errorCode && PERMANENT_STAMP_FAILURES[errorCode];
  if (!reason) throw unusable(answer, errorCode);
  return { outcome: 'refused', cause: `Peruri refused to stamp, because ${reason} (code ${errorCode}).` };
}

function fail(answer: Answer): never {
  throw unusable(answer, bodyOf(answer, Coded)?.statusCode);
}
