import { fieldFault } from '../../../contract/faults.ts';
import type { Unreadable } from '../../../contract/previews.ts';
import type { Rule, RuleOf } from '../../../contract/rules.ts';
import { DutiableDocument } from '../../../contract/rules.ts';
import { companySpelling } from '../../basics/values/company-names.ts';
import type { Reading } from '../../basics/values/reading.ts';
import { fold, missing, readChoice, shorten, tidy } from '../../basics/values/reading.ts';
import type { CheckInput, Finding } from './finding.ts';
import { unreadable } from './finding.ts';
import { stampDuty } from './stamp-duty.ts';

const excerptMargin = 30;

const whyNoText: Record<Unreadable, string> = {
  binary: 'It is neither text nor a PDF',
  unknown_encoding: 'It is not in UTF-8. Save it again as UTF-8',
  no_text: 'The PDF has no text that can be read, as with a scan',
  password_required: 'The PDF needs a password',
  damaged: 'The PDF is damaged',
  too_complex: 'The PDF takes too much work to read',
  altered: 'Its stored file does not have the recorded hash',
};

export function checkAttachments(
  { min = 1 }: RuleOf<'attachment'>,
  { item: { attachments: count } }: CheckInput,
): Finding {
  return {
    verdict: count < min ? 'breach' : 'pass',
    message: `Attached: ${count} of at least ${min}.`,
    evidence: { count, min },
  };
}

export function readsDraft(rule: Rule): boolean {
  return rule.kind === 'forbiddenPhrases' && rule.target !== 'fields';
}

export function checkPhrases(rule: RuleOf<'forbiddenPhrases'>, { item }: CheckInput): Finding {
  const { title, description, fields } = item;
  const draft = readsDraft(rule) ? item.draft : undefined;
  const places = [
    ...(draft ? [['draft', draft.text] as const] : []),
    ...(rule.target === 'draft'
      ? []
      : [...Object.entries({ title, description }), ...Object.entries(fields)]),
  ];

  const phrases = rule.phrases.map((phrase) => ({
    phrase,
    sought: squeeze(fold(phrase)),
    asCompany: companySpelling(fold(phrase)),
  }));
  for (const [place, value] of places) {
    for (const text of textsIn(value).map((typed) => squeeze(tidy(typed)))) {
      const found = findPhrase(phrases, text);
      if (!found) continue;
      const { phrase, sought, at, within } = found;
      const excerpt = within
        .slice(Math.max(0, at - excerptMargin), at + sought.length + excerptMargin)
        .replace(/\p{Surrogate}/gu, '');
      return {
        verdict: 'breach',
        message: `"${phrase}" is in ${shorten(place)}.`,
        evidence: { phrase, in: shorten(place), excerpt },
      };
    }
  }
  if (draft && draft.text === undefined)
    return {
      verdict: 'unreadable',
      message: `draft: ${whyNoText[draft.unreadable ?? 'binary']}.`,
      evidence: { field: 'draft' },
    };
  if (draft?.pagesWithoutText) {
    const { pagesWithoutText } = draft;
    const message = `No forbidden phrase was found. Pages of the draft with no text to check: ${pagesWithoutText}.`;
    return { verdict: 'pass', message, evidence: { pagesWithoutText } };
  }
  return { verdict: 'pass', message: 'No forbidden phrase was found.', evidence: {} };
}

function findPhrase(phrases: { phrase: string; sought: string; asCompany: string }[], text: string) {
  const folded = fold(text);
  const typed = phrases.find(({ sought }) => folded.includes(sought));
  // The excerpt keeps the typed case, unless lower-casing changed the text's length and so moved the offsets.
  const within = folded.length === text.length ? text : folded;
  if (typed) return { ...typed, at: folded.indexOf(typed.sought), within };

  const respelt = companySpelling(folded);
  for (const { phrase, asCompany: sought } of phrases) {
    for (let at = sought ? respelt.indexOf(sought) : -1; at >= 0; at = respelt.indexOf(sought, at + 1)) {
      // The respelt phrase has lost its dot, so "Acme Co." would otherwise match "Acme Consulting".
      const splitsAWord = [at, at + sought.length].some((edge) =>
        /^[a-z]{2}$/.test(respelt.slice(edge - 1, edge + 1)),
      );
      if (!splitsAWord) return { phrase, sought, at, within: respelt };
    }
  }
  return undefined;
}

/** Removes spaces next to Japanese characters, where they come only from a line break or a typing mistake. */
function squeeze(text: string): string {
  return text.replace(/(?<=[\u3000-\u9FFF]) | (?=[\u3000-\u9FFF])/g, '');
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(textsIn) : [];
}

export function checkStampDuty(
  rule: RuleOf<'stampDuty'>,
  { item, form, policy, facts }: CheckInput,
): Finding {
  const { documentField = '', amountField = 'amount' } = rule;
  const kind = rule.document ? { value: rule.document } : documentKindIn(form.text(documentField));
  if ('fault' in kind) return unreadable(documentField, kind);
  const document = kind.value;
  const notOwed: Finding = {
    verdict: 'pass',
    message: 'No stamp duty is owed.',
    evidence: { document, dutyRupiah: 0 },
  };
  if (document === 'other') return notOwed;

  if (document === 'receipt' || document === 'debtSettlement') {
    const inRupiah =
      policy.currency === 'IDR'
        ? form.number(amountField, 'amount')
        : { fault: fieldFault('other_currency', { currency: 'IDR' }, 'The project does not count in IDR') };
    const amount = inRupiah ?? missing;
    if ('fault' in amount) return unreadable(amountField, amount);
    if (amount.value.abs().lte(stampDuty.onReceiptsAbove)) return notOwed;
  }

  const evidence = { document, dutyRupiah: stampDuty.rupiah };
  if (item.isStamped)
    return { verdict: 'pass', message: 'Stamp duty is owed, and the document is stamped.', evidence };
  if (facts.willStamp)
    return { verdict: 'pass', message: 'Stamp duty is owed, and a step will stamp it.', evidence };
  return { verdict: 'breach', message: 'Stamp duty is owed, and no step will stamp the document.', evidence };
}

function documentKindIn(reading: Reading<string> | undefined): Reading<DutiableDocument> {
  if (!reading) return missing;
  return 'fault' in reading
    ? reading
    : (readChoice(reading.value, DutiableDocument.options) as Reading<DutiableDocument>);
}
