import type { Instant, Language } from '../../../contract/primitives.ts';
import type { Message, Reader } from './message.ts';
import { asHtml, asText, type MailLayout, oneLine } from './render.ts';
import { english } from './wording/english.ts';
import { indonesian } from './wording/indonesian.ts';
import { japanese } from './wording/japanese.ts';
import type { CodeMessage, Draft, Messages, Paragraph, Setting, Wording } from './wording/wording.ts';

const wordings: Record<Language, Wording> = { en: english, id: indonesian, ja: japanese };

/** At four bytes each, these still fit a header's 998 characters once they are encoded. */
const subjectCharacters = 150;

export function compose(
  organisation: string,
  reader: Reader,
  message: Message,
): { subject: string; text: string; html: string } {
  const wording = wordings[reader.language];
  const time = (instant: Instant) => timeIn(wording.locale, reader.timeZone, instant);
  const draft = draftOf(wording, message.kind, message, { organisation, time });
  const greeting = draft.omitsGreeting ? undefined : wording.greeting(reader.name);
  const number = 'number' in message && message.number ? wording.number(message.number) : undefined;
  const layout: MailLayout = {
    language: reader.language,
    organisation,
    subject: asSubject(draft.subject),
    paragraphs: [greeting, number, ...draft.paragraphs].filter(saysSomething),
    linkHint: wording.linkHint,
  };
  return { subject: layout.subject, text: asText(layout), html: asHtml(layout) };
}

export function composeSms(language: Language, message: CodeMessage): string {
  return wordings[language].sms(message);
}

/** The type parameter ties a message to the wording of its own kind. */
function draftOf<Kind extends keyof Messages>(
  { drafts }: Wording,
  kind: Kind,
  message: Messages[Kind],
  setting: Setting,
): Draft {
  return drafts[kind](message, setting);
}

function saysSomething(paragraph: Paragraph | undefined): paragraph is Paragraph {
  const isQuote = typeof paragraph === 'object' && 'quote' in paragraph;
  return Boolean(isQuote ? paragraph.quote?.trim() : paragraph);
}

function asSubject(text: string): string {
  // A mail client would decode what follows `=?`, and show something that nobody typed.
  const characters = [...oneLine(text).replaceAll('=?', '= ?')];
  if (characters.length <= subjectCharacters) return characters.join('');
  return `${characters.slice(0, subjectCharacters - 1).join('')}…`;
}

function timeIn(locale: string, timeZone: string, instant: Instant): string {
  return new Date(instant).toLocaleString(locale, {
    timeZone,
    year: 'numeric',
    month: 'long',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'long',
  });
}
