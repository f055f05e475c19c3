import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { eventTypes, WebhookEvent } from '../../../functions/contract/events.ts';
import { NewItem } from '../../../functions/contract/items.ts';
import { pageOf } from '../../../functions/contract/primitives.ts';
import { Project } from '../../../functions/contract/projects.ts';
import { Problem, refusals } from '../../../functions/contract/refusals.ts';
import { apiRoutes } from '../../../functions/contract/routes/all.ts';
import { publicRoutes } from '../../../functions/contract/routes/public.ts';
import { type Route, TextFile } from '../../../functions/contract/routes/route.ts';
import { parseTrust } from '../../../functions/evidence/trust.ts';
import {
  type ApiDocument,
  endpointsOf,
  examplesOf,
  type Message,
  mediaOf,
  type Reference,
  resolve,
} from '../../../functions/http/reference/document.ts';
import { renderReference } from '../../../functions/http/reference/page.ts';
import { catalogue, exampleOf } from '../../../scripts/openapi/examples/catalogue.ts';
import { openApiDocument } from '../../../scripts/openapi-document.ts';

const text = JSON.stringify(openApiDocument());
const document: ApiDocument = JSON.parse(text);
const routes = Object.entries<Route>({ ...apiRoutes, ...publicRoutes });
const operations = new Map(endpointsOf(document.paths).map((endpoint) => [endpoint.name, endpoint]));

function examplesIn(message: Message | Reference | undefined) {
  const media = mediaOf(message && resolve(document.components.responses, message));
  return examplesOf(document, media).map(([name, { value }]) => ({ name, value }));
}

/** Parsing must change nothing: an answer's schema would drop an unknown member without a word. */
function expectExample(message: Message | Reference | undefined, schema: z.ZodType) {
  const examples = examplesIn(message);
  expect(examples, 'Add an example in scripts/openapi/examples').toHaveLength(1);
  for (const { value } of examples) expect({ value: schema.parse(value) }).toMatchObject({ value });
}

it('has no pattern with a flag, which JSON Schema would read as text', () => {
  expect(text).toContain('"pattern":"');
  expect(text.match(/"pattern":"[^"]*\/[a-z]+"/g)).toBeNull();
});

function refusalsOf(name: string) {
  return Object.entries(operations.get(name)?.responses ?? {})
    .filter(([status]) => Number(status) >= 400)
    .flatMap(([status, response]) => examplesIn(response).map((example) => ({ status, ...example })));
}

describe('an operation', () => {
  it.each(routes)('%s has a valid example of its body and of its answer', (name, route) => {
    const operation = operations.get(name);
    expectExample(operation?.responses[route.status ?? 200], route.mediaType ? z.string() : route.answer);
    if (route.body) expectExample(operation?.requestBody, route.body);
  });

  it.each(routes)('%s has a problem for each of its refusals, under the right status', (name, route) => {
    const given = refusalsOf(name);
    expect(given.map(({ name: code }) => code)).toEqual(
      expect.arrayContaining([...(route.refusals ?? []), 'internal_error']),
    );
    for (const { status, name: code, value } of given) {
      expect(Problem.parse(value)).toMatchObject({ code, status: Number(status) });
    }
  });
});

describe('the document', () => {
  it('gives every refusal code to some operation, but the one that means there is no such operation', () => {
    const given = new Set(routes.flatMap(([name]) => refusalsOf(name).map((example) => example.name)));
    expect(Object.keys(refusals).filter((code) => !given.has(code))).toEqual(['method_not_allowed']);
  });

  it('describes each webhook event, with the three headers and an example of that type', () => {
    const events = endpointsOf(document.webhooks);
    expect(events.map(({ name }) => name)).toEqual([...Object.keys(eventTypes), 'webhook.test']);
    for (const { name, parameters = [], requestBody } of events) {
      expectExample(requestBody, WebhookEvent);
      expect(examplesIn(requestBody)[0]?.value).toMatchObject({ type: name });
      expect(parameters.map((parameter) => resolve(document.components.parameters, parameter))).toMatchObject(
        ['id', 'timestamp', 'signature'].map((part) => ({
          name: `webhook-${part}`,
          in: 'header',
          required: true,
        })),
      );
    }
  });

  it('refers only to components that it has', () => {
    const references = [...text.matchAll(/"#\/components\/(\w+)\/([^"]+)"/g)];
    expect(references.length).toBeGreaterThan(0);
    for (const [, kind = '', name = ''] of references)
      expect(document.components).toHaveProperty([kind, name]);
  });

  it('describes a download by its media type and its name, and its refusals as problems', () => {
    const responses = operations.get('getAuthorityCertificate')?.responses;
    expect(responses?.[200]).toMatchObject({
      headers: { 'Content-Disposition': { example: 'attachment; filename="authority.crt"' } },
      content: { 'application/x-x509-ca-cert': { schema: { type: 'string' } } },
    });
    expect(refusalsOf('getAuthorityCertificate')).toMatchObject([{ name: 'internal_error' }]);
  });

  it('is rendered with a command that saves a download', async () => {
    const { html } = await renderReference(document);
    const article = /<article id="getStampReport">.*?<\/article>/s.exec(html)?.[0];
    expect(article).toContain('Answer 200: a file, <code>text/csv</code>');
    expect(article).toMatch(/report\.csv\?month=\$month.*--remote-name/s);
  });

  it('shows a trust file that the verifier reads', async () => {
    const [example] = examplesIn(operations.get('getTrust')?.responses[200]);
    expect((await parseTrust(JSON.stringify(example?.value))).evidenceKeys).toHaveLength(1);
  });
});

describe('the examples', () => {
  it('are all in use', () => {
    const shown = catalogue.map(({ schema, value }) => (schema === TextFile ? value.text : value));
    expect(shown.filter((value) => !text.includes(JSON.stringify(value)))).toEqual([]);
  });

  it('are composed for pages and wrappers', () => {
    const project = exampleOf(Project, 'any')?.value;
    expect(exampleOf(pageOf(Project), 'any')).toEqual({ name: 'ProjectList', value: { entries: [project] } });
    expect(exampleOf(z.object({ project: Project, created: z.literal(true) }), 'any')?.value).toEqual({
      project,
      created: true,
    });
  });

  it('are never made up', () => {
    expect(exampleOf(z.object({ project: Project, note: z.string() }), 'any')).toBeUndefined();
    expect(exampleOf(NewItem.partial(), 'any')).toBeUndefined();
  });
});
