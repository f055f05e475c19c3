import { Hono } from 'hono';
import { html } from 'hono/html';
import { localPage, type Markup } from '../basics/page.ts';
import type { EnvelopeStore, HeldEnvelope } from './envelope-store.ts';
import { MEKARI_PAGE_PATH } from './settings.ts';

/** Invented, all of it. The real provider has its signer prove who they are. */
export function signingPages(store: EnvelopeStore): Hono<{ Variables: { envelope: HeldEnvelope } }> {
  return new Hono<{ Variables: { envelope: HeldEnvelope } }>()
    .use('/:link/*', async (c, next) => {
      const envelope = store.envelopes.find(({ signers }) =>
        signers.some(({ link }) => link === c.req.param('link')),
      );
      if (!envelope) return c.text('There is no such request.', 404);
      c.set('envelope', envelope);
      return next();
    })
    .get('/:link', (c) => c.html(pageOf(c.var.envelope, c.req.param('link'))))
    .get('/:link/document.pdf', (c) =>
      c.body(store.fileOf(c.var.envelope), 200, { 'content-type': 'application/pdf' }),
    )
    .post('/:link/:act{sign|decline}', async (c) => {
      const { link, act } = c.req.param();
      const { reason = '' } = await c.req.parseBody();
      await store.act(c.var.envelope, act === 'sign' ? 'sign' : 'decline', { link, reason: String(reason) });
      return c.redirect(`${MEKARI_PAGE_PATH}/${link}`, 303);
    });
}

function pageOf({ filename, status, signers, signed }: HeldEnvelope, link: string): Markup {
  const here = `${MEKARI_PAGE_PATH}/${link}`;
  const index = signers.findIndex((signer) => signer.link === link);
  const choice = html`<form method="post" action="${here}/sign">
      <button>Sign as ${signers[index]?.name}</button>
    </form>
    <form method="post" action="${here}/decline" class="row">
      <label for="reason">Or say why you will not sign</label>
      <input id="reason" name="reason" required />
      <button>Decline</button>
    </form>`;
  const contentByStatus = {
    in_progress: index === signed ? choice : html`<p>You have signed. The next signer has been mailed.</p>`,
    completed: html`<p>Everyone has signed.</p>`,
    declined: html`<p>This request was declined.</p>`,
    voided: html`<p>This request was withdrawn.</p>`,
  };
  return localPage({
    title: 'Stand-in for Mekari Sign',
    style: 'body { max-width: 36rem }',
    link: html`<a href="/">Console</a>`,
    content: html`<p>It checks nobody's identity, and its signatures are specimens.</p>
      <p><a href="${here}/document.pdf" target="_blank">${filename}</a></p>
      <ol>${signers.map(({ name }, at) => html`<li>${name}${at < signed && ' (signed)'}</li>`)}</ol>
      ${contentByStatus[status]}`,
  });
}
