import {
  type ErrorCode,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Document as Yaml,
} from 'yaml';
import { type Fault, fieldFault } from '../../../contract/faults.ts';
import { limits } from '../../../contract/limits.ts';
import { PolicyFile } from '../../../contract/policy-file.ts';
import type { FieldError } from '../../../contract/refusals.ts';
import { sha256Hex } from '../../../evidence/digest.ts';
import { utf8 } from '../../../evidence/encoding.ts';
import { nameOfPath, Refusal } from '../../basics/refusal.ts';
import type { Reading } from '../../basics/values/reading.ts';
import type { PolicyFault } from './policy-faults.ts';
import { faultsOfPolicy } from './policy-faults.ts';
import { retype } from './retyping.ts';
import { faultsOfIssue } from './schema-faults.ts';

export interface PolicyReading {
  /**
   * The text without a byte order mark or a leading `---`, and with LF line ends, so that the digest does not depend on
   * the editor.
   */
  text: string;
  digest: string;
  /** Absent where there are errors. */
  sound?: { content: unknown; file: PolicyFile };
  errors: FieldError[];
  /** Gives a fault its line in the text. */
  locate(fault: PolicyFault): FieldError;
}

const reportedErrors = 50;

/** The YAML parser's own message is kept, since it says more, except for the first three, which it words badly. */
const syntaxFaults: Partial<Record<ErrorCode, (message: string) => Fault>> = {
  MULTIPLE_DOCS: () => fieldFault('yaml_second_document'),
  MULTILINE_IMPLICIT_KEY: () => fieldFault('yaml_runs_on'),
  BLOCK_IN_FLOW: () => fieldFault('yaml_unclosed'),
  MISSING_CHAR: (message) => fieldFault('yaml_unclosed', message),
  BAD_INDENT: (message) =>
    fieldFault(message.startsWith('Flow') ? 'yaml_unclosed' : 'yaml_indentation', message),
  BLOCK_AS_IMPLICIT_KEY: (message) => fieldFault('yaml_indentation', message),
  TAB_AS_INDENT: (message) => fieldFault('yaml_tab', message),
  DUPLICATE_KEY: (message) => fieldFault('yaml_key_repeated', message),
};

/** Typing mistakes that are hard to see, and that YAML reports as something else. */
const typingSlips: [RegExp, Fault][] = [
  [/^[ -]*(\w+:)?[\u3000\u00A0]/, fieldFault('yaml_wide_space')],
  [/^[ -]*\w+：/, fieldFault('yaml_wide_colon')],
  [/^[ -]*\w+:[^\s]/, fieldFault('yaml_colon_space')],
  [/\{.*: *\d{1,3}(,\d{3}){2}/, fieldFault('yaml_number_commas')],
  [/^```/, fieldFault('yaml_backticks')],
];

export async function readPolicyText(saved: string, project: { currency?: string }): Promise<PolicyReading> {
  const source = saved.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const text = source.replace(/^--- *\n/, '');
  const digest = await sha256Hex(utf8(text));
  // The second bound keeps a file of control characters within one row.
  if (
    utf8(text).length > limits.policyBytes ||
    utf8(JSON.stringify(text)).length > 1.4 * limits.policyBytes
  ) {
    throw new Refusal('too_large', `A policy file holds at most ${limits.policyBytes} bytes.`);
  }

  const lineCounter = new LineCounter();
  const yaml = parseDocument(source, {
    logLevel: 'error',
    lineCounter,
    merge: true,
    prettyErrors: false,
  });
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  const locate = ({ path, ...fault }: PolicyFault) => ({
    field: nameOfPath(path, 'policy'),
    ...fault,
    line: lineAt(offsetOf(yaml, path)),
  });
  const refused = (errors: FieldError[]) => ({
    text,
    digest,
    locate,
    errors: errors.slice(0, reportedErrors).map((error) => withTypingAdvice(error, source)),
  });

  const [syntax] = [...yaml.errors, ...yaml.warnings];
  if (syntax)
    return refused([
      {
        field: 'policy',
        ...(syntaxFaults[syntax.code]?.(syntax.message) ?? fieldFault('yaml_syntax', syntax.message)),
        line: lineAt(syntax.pos[0]),
      },
    ]);
  const content = contentOf(yaml);
  if ('fault' in content) return refused([locate({ path: [], ...content.fault })]);

  retype(content.value);
  const parsed = PolicyFile.safeParse(content.value, { reportInput: true });
  const faults = parsed.success
    ? faultsOfPolicy(parsed.data, project)
    : parsed.error.issues.flatMap((issue) => faultsOfIssue(issue, content.value));
  if (!parsed.success || faults.length > 0) return refused(faults.map(locate));
  return { ...refused([]), sound: { content: content.value, file: parsed.data } };
}

export function requireSound({ sound, errors }: PolicyReading): NonNullable<PolicyReading['sound']> {
  if (sound) return sound;
  const message = errors.map((error) => `line ${error.line}, ${error.field}: ${error.message}`).join('; ');
  throw new Refusal('policy_invalid', message, { errors });
}

/** If the error's line has one of `typingSlips`, that is the likely cause, so the error takes its code. */
function withTypingAdvice(error: FieldError, source: string): FieldError {
  const line = source.split('\n', error.line).at(-1) ?? '';
  const [, advice] = typingSlips.find(([slip]) => slip.test(line)) ?? [];
  return advice && advice.code !== error.code
    ? { ...error, ...advice, message: `${error.message}. ${advice.message}` }
    : error;
}

function contentOf(yaml: Yaml): Reading<unknown> {
  visit(yaml, {
    // As a number, 1.000 would be one and 0012 twelve. As text, they are read as an item's values are.
    Scalar(_, node) {
      const isLossy = /^-?([1-9]\d*\.(\d{3})+|0\d+|[\d.]{16,})$/.test(node.source ?? '');
      if (typeof node.value === 'number' && isLossy) node.value = node.source;
    },
  });
  try {
    const json = JSON.stringify(yaml.toJS() ?? null);
    if (utf8(json).length > limits.policyBytes)
      return { fault: fieldFault('yaml_alias', `With its aliases, it is over ${limits.policyBytes} bytes`) };
    return json === 'null' ? { fault: fieldFault('policy_empty') } : { value: JSON.parse(json) };
  } catch (error) {
    return {
      fault: fieldFault(
        'yaml_alias',
        error instanceof ReferenceError ? error.message : 'An alias may not hold itself',
      ),
    };
  }
}

/** The offset of the path's key in the text, or else of its nearest parent that is there. */
function offsetOf(yaml: Yaml, path: readonly PropertyKey[]): number {
  let node: unknown = yaml.contents;
  let offset = yaml.contents?.range?.[0] ?? 0;
  for (const part of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === part)
      : undefined;
    const entry = isSeq(node) ? node.items[Number(part)] : undefined;
    const start = pair?.key ?? entry;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair?.value ?? entry;
  }
  return offset;
}
