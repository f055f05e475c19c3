import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { fieldFault } from '../../functions/contract/faults.ts';
import { limits } from '../../functions/contract/limits.ts';
import { Trial, TrialItem } from '../../functions/contract/policies.ts';
import type { Instant } from '../../functions/contract/primitives.ts';
import { policyToTry, tryItem } from '../../functions/domain/approval/policy-dry-run.ts';
import { parseInput, readJson } from '../../functions/domain/basics/json-input.ts';
import { defaultSettings } from '../../functions/domain/directory/settings.ts';
import { unheldRoles } from '../../functions/domain/policy/file/access-warnings.ts';
import { warningsOfPolicy } from '../../functions/domain/policy/file/policy-warnings.ts';
import { readPolicyText } from '../../functions/domain/policy/file/read-policy.ts';

export interface CheckOptions {
  item?: string;
  currency?: string;
  timezone?: string;
  at?: Instant;
}

/**
 * The largest body that the API's dry run takes. The policy's own limit is checked later, on the text with its line
 * ends normalised.
 */
const mostFileBytes = 4 * limits.policyBytes;

const causes: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder.',
};

export async function checkPolicy(path: string, options: CheckOptions): Promise<Trial> {
  const reading = await readAs('policy', path, (bytes) => readPolicyText(bytes.toString(), options));
  const item =
    options.item === undefined
      ? undefined
      : await readAs('item', options.item, (bytes) => parseInput(TrialItem, readJson(bytes), 'body'));
  const { sound, digest, errors, locate } = reading;
  if (!sound) return { valid: false, digest, errors, warnings: [] };

  // A file that lists no members leaves roles to the directory, which cannot be read offline.
  const unheld = sound.file.access.members.length > 0 ? unheldRoles(sound.file, []) : [];
  const warnings = [...warningsOfPolicy(sound.file), ...unheld].map(locate);
  const timezone = sound.file.timezone ?? options.timezone ?? defaultSettings.timeZone;
  const stated = options.currency ?? sound.file.currency;
  const currency = stated ?? (timezone === 'Asia/Tokyo' ? 'JPY' : 'IDR');
  const policy = policyToTry(reading, { currency, timezone, language: defaultSettings.language });
  if (!item || !policy) return { valid: true, digest, errors, warnings };

  if (!stated) {
    warnings.push({ field: 'currency', ...fieldFault('currency_assumed', { currency }) });
  }
  const tried = tryItem(item, policy, { now: options.at ?? new Date().toISOString() });
  return Trial.parse({ valid: true, digest, errors, warnings, item: tried });
}

async function readAs<Content>(
  what: string,
  path: string,
  read: (bytes: Buffer) => Content | Promise<Content>,
): Promise<Content> {
  try {
    const bytes = await buffer(createReadStream(path, { end: mostFileBytes }));
    if (bytes.length > mostFileBytes) throw new Error(`It is over ${mostFileBytes} bytes.`);
    if (!isUtf8(bytes)) throw new Error('It is not UTF-8. Save it again, with UTF-8 as the encoding.');
    return await read(bytes);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`cannot read the ${what} ${path}: ${causes[code] ?? message}`);
  }
}
