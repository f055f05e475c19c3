import { stringify } from 'yaml';
import { policyToTry, tryItem } from '../../../../functions/domain/approval/policy-dry-run.ts';
import { warningsOfPolicy } from '../../../../functions/domain/policy/file/policy-warnings.ts';
import { readPolicyText, requireSound } from '../../../../functions/domain/policy/file/read-policy.ts';

/** Friday 25 December in Tokyo, and still the 24th in Jakarta. */
export const NOW = '2026-12-24T16:00:00.000Z';

/** A policy is given as its text, or as what the text would hold. */
export function read(file, currency = 'JPY') {
  return readPolicyText(typeof file === 'string' ? file : stringify(file), { currency });
}

export async function policyOf(file, currency = file.currency ?? 'JPY') {
  const reading = await read(file, currency);
  requireSound(reading);
  return policyToTry(reading, { currency, timezone: 'Asia/Tokyo', language: 'en' });
}

export async function faultsOf(file) {
  return (await read(file)).errors.map(({ field, message }) => `${field}: ${message}`);
}

export async function warningsOf(file, currency = 'JPY') {
  const reading = await read(file, currency);
  return warningsOfPolicy(requireSound(reading).file)
    .map(reading.locate)
    .map(({ field, message }) => `${field}: ${message}`);
}

export function tryOn(policy, fields, { documents = 0, facts = {}, ...item } = {}) {
  const source = { fields, documents: Array.from({ length: documents }, () => ({ documentId: 'doc_1' })) };
  return tryItem({ ...item, source }, policy, { now: NOW, ...facts });
}

/** The checks that do not pass, by id. */
export function findingsOf({ checks }) {
  return Object.fromEntries(
    checks.filter(({ result }) => result !== 'pass').map(({ policyId, result }) => [policyId, result]),
  );
}

export const stagesOf = ({ route, refusal }) => refusal?.code ?? route.stages.map(({ id }) => id);

export const inFullWidth = (text) =>
  text.replace(/[!-~]/g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0)).replaceAll(' ', '\u3000');
