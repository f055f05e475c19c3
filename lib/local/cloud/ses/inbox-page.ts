import { html } from 'hono/html';
import { localPage, type Markup } from '../../basics/page.ts';
import type { Mail } from './ses.ts';

const SHOWN = 100;

const style = `
  body { max-width: 48rem }
  .mail { margin-bottom: 0.5rem; background: var(--surface); border: 1px solid var(--line); border-radius: 0.5rem }
  summary { padding: 0.7rem 0.9rem; border-radius: 0.5rem }
  .mail > div { padding: 0.7rem 0.9rem; border-top: 1px solid var(--line) }
  pre { font: inherit; white-space: pre-wrap }
  iframe { width: 100%; height: 28rem; border: 1px solid var(--line); background: #fff }
`;

/** Newest first, and that one open. */
export function inboxPage(inbox: Mail[], recipients: string[], chosen = ''): Markup {
  const latest = inbox.slice(-SHOWN).reverse();
  const option = (to: string) => html`<option ${to === chosen && 'selected'}>${to}</option>`;
  return localPage({
    title: 'Local mail',
    style,
    link: html`<a href="/">Console</a>`,
    content: html`<p>All that Paraf sends stops here. Nothing reaches a real mailbox.</p>
      <form class="row">
        <label for="to">Mail for</label>
        <select id="to" name="to"><option value="">Everyone</option>${recipients.map(option)}</select>
        <button>Refresh</button>
      </form>
      ${latest.length === 0 ? html`<p>Nothing has been sent yet.</p>` : latest.map(letter)}
      ${inbox.length > SHOWN && html`<small>These are the latest ${SHOWN} of ${inbox.length}.</small>`}`,
  });
}

function letter(mail: Mail, index: number): Markup {
  const time = new Date(mail.at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return html`<details class="mail" ${index === 0 && 'open'}>
    <summary><strong>${mail.subject}</strong> <small>To ${mail.to} · ${time}</small></summary>
    <div>
      <small>From ${mail.from}</small>
      ${mail.replyTo && html`<small>Replies go to ${mail.replyTo}</small>`}
      <pre>${withLinks(mail.text)}</pre>
      ${mail.html && htmlPart(mail.html)}
    </div>
  </details>`;
}

/** Paraf's own links have a line to themselves. An address inside what a user wrote stays text. */
function withLinks(text: string): (string | Markup)[] {
  return text
    .split(/^(https?:\/\/\S+)$/m)
    .map((part, index) => (index % 2 ? html`<a href="${part}" target="_blank">${part}</a>` : part));
}

/** In a frame that can neither run a script nor fetch anything. */
function htmlPart(markup: string): Markup {
  const withLinksInNewTabs = `<base target="_blank">${markup}`;
  return html`<details>
    <summary>As HTML</summary>
    <iframe title="The mail as HTML" sandbox="allow-popups allow-popups-to-escape-sandbox" srcdoc="${withLinksInNewTabs}"></iframe>
  </details>`;
}
