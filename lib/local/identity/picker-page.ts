import { html } from 'hono/html';
import { localPage, type Markup } from '../basics/page.ts';
import { sampleRoster } from '../basics/sample-people.ts';
import { sampleOrganisation } from '../basics/settings.ts';

const style = `
  body { max-width: 30rem }
  .people { display: grid; gap: 0.5rem }
  .people button { display: flex; align-items: center; gap: 0.9rem; padding: 0.7rem 0.9rem; text-align: start;
    border-color: var(--line) }
  .initial { display: grid; flex: none; place-items: center; width: 2.5rem; height: 2.5rem; border-radius: 50%;
    background: var(--soft); color: var(--accent); font-weight: 600 }
`;

/** Its forms post to the page's own address, which holds the authorization request. */
export function pickerPage(clientId: string): Markup {
  return localPage({
    title: 'Local sign-in',
    style,
    link: html`<a href="/_local/mail" target="_blank">Mail inbox</a>`,
    content: html`<p>Choose who you are at ${sampleOrganisation}. There are no passwords here.</p>
      <form class="people" method="post">${sampleRoster.map(personButton)}</form>
      <form class="row" method="post">
        <label for="email">Someone else's email</label>
        <input id="email" name="email" type="email" required />
        <button>Sign in</button>
      </form>
      <small>You are signing in to <code>${clientId}</code>.</small>`,
  });
}

function personButton({ name, email, position }: (typeof sampleRoster)[number]): Markup {
  return html`<button name="email" value="${email}">
    <span class="initial" aria-hidden="true">${[...name][0]}</span>
    <span><strong>${name}</strong> · ${position} <small>${email}</small></span>
  </button>`;
}
