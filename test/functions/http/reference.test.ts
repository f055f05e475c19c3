import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { eventTypes } from '../../../functions/contract/events.ts';
import { refusals } from '../../../functions/contract/refusals.ts';
import { apiRoutes } from '../../../functions/contract/routes/all.ts';
import { publicRoutes } from '../../../functions/contract/routes/public.ts';
import { referencePage, renderReference } from '../../../functions/http/reference/page.ts';

const { html, contentSecurityPolicy } = await referencePage();
const attributes = (name: string) =>
  [...html.matchAll(new RegExp(` ${name}="([^"]*)"`, 'g'))].map((match) => match[1]);
const article = (id: string) => new RegExp(`<article id="${id}">.*?</article>`, 's').exec(html)?.[0];

describe('the reference page', () => {
  it('has every operation, webhook event and refusal, once', () => {
    const ids = attributes('id');
    expect(ids).toEqual([...new Set(ids)]);
    expect(ids).toEqual(
      expect.arrayContaining([
        ...Object.keys({ ...apiRoutes, ...publicRoutes }),
        ...Object.keys(eventTypes).map((type) => `event-${type}`),
        ...Object.keys(refusals).flatMap((code) => (code === 'method_not_allowed' ? [] : `refusal-${code}`)),
      ]),
    );
  });

  it("shows an operation's parameters, fields, examples and refusals", () => {
    for (const part of [
      '<code>projectId</code> <small>path, required</small>',
      '<code>Idempotency-Key</code> <small>header</small>',
      '<code>title</code> <small>required</small>',
      '1 to 200 characters',
      'curl -X POST &quot;$PARAF_URL/v1/projects/$projectId/items&quot;',
      'Answer 201: <a href="#schema-Item">Item</a>',
      '<code>source.documents[].sha256</code>',
      '&quot;status&quot;: &quot;backlog&quot;',
      '<a href="#refusal-document_in_use">',
    ]) {
      expect(article('createItem')).toContain(part);
    }
  });

  it('says which operations only a person may call', () => {
    expect(article('decideItem')).toContain('Credential: <a href="#credential-person">person</a></p>');
    expect(article('createItem')).toContain('Credential: <a href="#credential-caller">caller</a></p>');
  });

  it('links only to its own parts and to the document', () => {
    const anchors = new Set(attributes('id').map((id) => `#${id}`));
    expect(attributes('href').filter((href) => !anchors.has(href ?? ''))).toEqual(['openapi.json']);
  });

  it('loads nothing, and its policy allows its one stylesheet alone', () => {
    expect(html).not.toMatch(/<(script|link|img|iframe)|\s(src|style)=|url\(|@import/);
    const style = /<style>(.*)<\/style>/s.exec(html)?.[1] ?? '';
    const hash = createHash('sha256').update(style).digest('base64');
    expect(contentSecurityPolicy).toBe(
      `default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
    );
  });

  it('shows markup in the document as text', async () => {
    const text = '"><i>`<i>`';
    const schema = {
      description: text,
      properties: { [text]: { enum: [text], pattern: text, default: text } },
    };
    const message = {
      description: text,
      content: { json: { schema, examples: { [text]: { summary: text, value: text } } } },
    };
    const operation = {
      operationId: text,
      tags: [text],
      summary: text,
      description: text,
      security: [{ [text]: [] }],
      parameters: [{ name: text, in: text, schema: { $ref: text } }],
      requestBody: message,
      responses: { 200: message, 400: message },
    };
    const page = await renderReference({
      info: { title: text, version: text, description: text },
      tags: [{ name: text }],
      paths: { [text]: { post: operation } },
      webhooks: { [text]: { post: operation } },
      components: { securitySchemes: { [text]: { description: text } }, schemas: { [text]: schema } },
    });
    expect(page.html).toContain('&quot;&gt;&lt;i&gt;');
    expect(page.html).not.toContain('<i>');
  });
});
