import { diffArrays } from 'diff';
import { limits } from '../../contract/limits.ts';
import type { DiffLine, DraftDiff } from '../../contract/previews.ts';
import { startOf } from '../basics/values/reading.ts';

export type TextDiff = Pick<DraftDiff, 'hunks' | 'stats' | 'identical' | 'truncated' | 'coarse'>;

interface Stretch {
  op: DiffLine['op'];
  lines: string[];
}

const CONTEXT_LINES = 3;
/** The work grows with the square of this. Unlike a timeout, it gives the same answer on any machine. */
const MOST_EDITS = 2000;

export function diffTexts(fromText: string, toText: string): TextDiff {
  const [wholeFrom, wholeTo] = [linesOf(fromText), linesOf(toText)];
  const [from, to] = [wholeFrom.slice(0, limits.diffLines), wholeTo.slice(0, limits.diffLines)];
  // Lines are compared at full length, so a change beyond `diffLineCharacters` still marks its line as changed.
  const matched = matchUp(from, to);
  const lines = numbered(matched ?? replacedWhole(from, to));
  const shown = lines.flatMap((line, index) => (isNearAChange(lines, index) ? [{ line, index }] : []));
  const count = (op: DiffLine['op']) => lines.filter((line) => line.op === op).length;

  return {
    hunks: intoHunks(shown.slice(0, limits.diffOutputLines)),
    stats: { added: count('add'), deleted: count('del'), unchanged: count('eq') },
    identical: wholeFrom.join('\n') === wholeTo.join('\n'),
    truncated:
      Math.max(wholeFrom.length, wholeTo.length) > limits.diffLines ||
      shown.length > limits.diffOutputLines ||
      shown.some(({ line }) => line.text.length > limits.diffLineCharacters),
    coarse: !matched,
  };
}

/** Editors differ on whether the last line ends with a break, so that is no change. */
function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

function matchUp(from: string[], to: string[]): Stretch[] | undefined {
  return diffArrays(from, to, { maxEditLength: MOST_EDITS })?.map(({ added, removed, value }) => ({
    op: added ? 'add' : removed ? 'del' : 'eq',
    lines: value,
  }));
}

/** Shows everything from the first differing line to the last as deleted and then added. */
function replacedWhole(from: string[], to: string[]): Stretch[] {
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && from[head] === to[head]) head += 1;
  while (head + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail += 1;
  return [
    { op: 'eq', lines: from.slice(0, head) },
    { op: 'del', lines: from.slice(head, from.length - tail) },
    { op: 'add', lines: to.slice(head, to.length - tail) },
    { op: 'eq', lines: from.slice(from.length - tail) },
  ];
}

function numbered(stretches: Stretch[]): DiffLine[] {
  let [fromLine, toLine] = [0, 0];
  return stretches.flatMap(({ op, lines }) =>
    lines.map((text) => ({
      op,
      text,
      fromLine: op === 'add' ? null : ++fromLine,
      toLine: op === 'del' ? null : ++toLine,
    })),
  );
}

function isNearAChange(lines: DiffLine[], index: number): boolean {
  const around = lines.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1);
  return around.some(({ op }) => op !== 'eq');
}

function intoHunks(shown: { line: DiffLine; index: number }[]): TextDiff['hunks'] {
  const hunks: TextDiff['hunks'] = [];
  for (const [place, { line, index }] of shown.entries()) {
    if (shown[place - 1]?.index !== index - 1) hunks.push({ lines: [] });
    hunks.at(-1)?.lines.push({ ...line, text: startOf(line.text, limits.diffLineCharacters) });
  }
  return hunks;
}
