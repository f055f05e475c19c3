import { html } from 'hono/html';
import type { Language } from '../../../contract/primitives.ts';
import type { Paragraph } from './wording/wording.ts';

export interface MailLayout {
  language: Language;
  organisation: string;
  subject: string;
  paragraphs: Paragraph[];
  linkHint: string;
}

/** Line breaks, other controls, and the marks that reverse the text after them. */
const controls = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu;
const lineBreak = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;

/** So that a name or a title can start neither a header nor a line that looks like ours. */
export function oneLine(text: string): string {
  return text.replace(controls, ' ');
}

function linesOf(quote = ''): string[] {
  return quote.trim().split(lineBreak).map(oneLine);
}

export function asText({ paragraphs, organisation }: MailLayout): string {
  return `${[...paragraphs, organisation].map(paragraphAsText).join('\n\n')}\n`;
}

function paragraphAsText(paragraph: Paragraph): string {
  if (typeof paragraph === 'string') return oneLine(paragraph);
  if ('link' in paragraph) return `${paragraph.button}:\n${paragraph.link}`;
  if ('code' in paragraph) return `${paragraph.before}${paragraph.code}${paragraph.after}`;
  return [oneLine(paragraph.caption), ...linesOf(paragraph.quote).map((line) => `> ${line}`)].join('\n');
}

/** Inline, because many mail clients drop a style sheet. */
const styles = {
  body: 'margin:0;padding:24px 16px;background:#ffffff;color:#1f2933',
  // A fixed table does not grow with a long word. Outlook knows only `word-wrap`.
  layout:
    'max-width:600px;table-layout:fixed;word-wrap:break-word;overflow-wrap:break-word;font-family:Arial,Helvetica,sans-serif;font-size:15px;line-height:1.6',
  letterhead: 'padding:0 0 12px;border-bottom:1px solid #d5dae0;font-size:18px;font-weight:bold',
  quote: 'margin:0 0 16px;padding:8px 16px;border-left:4px solid #9aa5b1;background:#f3f5f7',
  buttonCell: 'padding:12px 24px;border-radius:4px;background:#1f4e8c',
  button: 'color:#ffffff;font-weight:bold;text-decoration:none',
  plainLink: 'color:#52606d;font-size:13px;overflow-wrap:anywhere;word-break:break-word',
  code: 'font-size:22px;letter-spacing:2px',
};

/** Laid out in tables, which Outlook needs. `html` escapes every value, and nothing is fetched. */
export function asHtml({ language, organisation, subject, paragraphs, linkHint }: MailLayout): string {
  return String(html`<!DOCTYPE html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${subject}</title>
</head>
<body style="${styles.body}">
<table role="presentation" align="center" width="100%" cellpadding="0" cellspacing="0" style="${styles.layout}">
<tr><td style="${styles.letterhead}">${oneLine(organisation)}</td></tr>
<tr><td>
${paragraphs.map((paragraph) => html`${paragraphAsHtml(paragraph, linkHint)}\n`)}</td></tr>
</table>
</body>
</html>
`);
}

function paragraphAsHtml(paragraph: Paragraph, linkHint: string) {
  if (typeof paragraph === 'string') return html`<p>${oneLine(paragraph)}</p>`;
  if ('link' in paragraph) {
    const { link, button } = paragraph;
    return html`<table role="presentation" cellpadding="0" cellspacing="0"><tr>
<td style="${styles.buttonCell}"><a href="${link}" style="${styles.button}">${button}</a></td>
</tr></table>
<p style="${styles.plainLink}">${linkHint}<br><a href="${link}">${link}</a></p>`;
  }
  if ('code' in paragraph) {
    const { before, code, after } = paragraph;
    return html`<p>${before}<strong style="${styles.code}">${code}</strong>${after}</p>`;
  }
  const lines = linesOf(paragraph.quote).map((line, index) => (index > 0 ? html`<br>\n${line}` : line));
  return html`<p style="margin-bottom:4px">${oneLine(paragraph.caption)}</p>
<blockquote style="${styles.quote}">${lines}</blockquote>`;
}
