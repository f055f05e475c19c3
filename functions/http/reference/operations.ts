import { html } from 'hono/html';
import {
  type ApiDocument,
  type Endpoint,
  examplesOf,
  fileTypeOf,
  type Media,
  type Message,
  mediaOf,
  nameOf,
  resolve,
  type Schema,
} from './document.ts';
import { fieldsOf, fieldTable, typeOf } from './fields.ts';
import { codeBlock, folded, joined, jsonText, type Markup, prose } from './markup.ts';

export function operationArticle(document: ApiDocument, endpoint: Endpoint): Markup {
  const { name, summary, description, method, path } = endpoint;
  const body = mediaOf(endpoint.requestBody);
  return html`<article id="${name}">
<h3><a href="#${name}">${name}</a></h3>
<p class="route"><b class="${method}">${method}</b> <code>${path}</code></p>
<p>${prose(summary)}. ${prose(description)}</p>
<p>Credential: ${credentialsOf(endpoint)}</p>
${parameters(document, endpoint)}
${body && html`<h4>Body: ${typeOf(body.schema)}</h4>${fields(document, body.schema)}`}
${folded('Example request', codeBlock(curlCommand(document, endpoint)))}
${answers(document, endpoint)}
</article>`;
}

export function eventArticle(document: ApiDocument, endpoint: Endpoint): Markup {
  const { name: type, summary } = endpoint;
  const body = mediaOf(endpoint.requestBody);
  return html`<article id="event-${type}">
<h3><a href="#event-${type}">${type}</a></h3>
<p>${prose(summary)}</p>
${body && html`<h4>Body: ${typeOf(body.schema)}</h4>${examples(document, body, 'Example event')}`}
</article>`;
}

export function parameters(document: ApiDocument, endpoint: Endpoint): Markup {
  const rows = (endpoint.parameters ?? []).map((entry) => {
    const {
      name,
      in: place,
      required = false,
      description,
      schema,
    } = resolve(document.components.parameters, entry);
    return { name, place, required, schema: { description, ...schema } };
  });
  return rows.length > 0 ? html`<h4>Parameters</h4>${fieldTable(rows)}` : html``;
}

function credentialsOf({ security = [] }: Endpoint): Markup {
  const links = security.flatMap(Object.keys).map((name) => html`<a href="#credential-${name}">${name}</a>`);
  return links.length > 0 ? joined(links, ' or ') : html`none`;
}

/** A named schema is opened one level, so that a reader sees its fields in place. */
function fields({ components }: ApiDocument, schema: Schema): Markup {
  const opened = (part: Schema): Schema =>
    part.$ref
      ? opened(components.schemas[nameOf(part.$ref)] ?? {})
      : { ...part, allOf: part.allOf?.map(opened) };
  const whole = opened(schema);
  const rows = fieldsOf(whole);
  return html`${whole.description && html`<p>${prose(whole.description)}</p>`}${rows.length > 0 && fieldTable(rows)}`;
}

function answers(document: ApiDocument, { responses }: Endpoint): Markup {
  const all = Object.entries(responses).map(([status, response]) => ({
    status,
    message: resolve(document.components.responses, response),
  }));
  const successes = all
    .filter(({ status }) => status.startsWith('2'))
    .map(({ status, message }) => success(document, status, message));
  // A refusal's examples are named by their codes.
  const refusals = all
    .filter(({ status }) => !status.startsWith('2'))
    .map(({ status, message }) => {
      const links = Object.keys(mediaOf(message)?.examples ?? {}).map(
        (code) => html`<a href="#refusal-${code}">${code}</a>`,
      );
      return html`<li><b>${status}</b> ${joined(links, ', ')}</li>`;
    });
  return html`${successes}<h4>Refusals</h4><ul class="refusals">${refusals}</ul>`;
}

function success(document: ApiDocument, status: string, message: Message): Markup {
  const media = mediaOf(message);
  if (!media) return html`<h4>Answer ${status}</h4>`;
  const fileType = fileTypeOf(message);
  if (fileType) {
    return html`<h4>Answer ${status}: a file, <code>${fileType}</code></h4>
${examples(document, media, 'Example file')}`;
  }
  return html`<h4>Answer ${status}: ${typeOf(media.schema)}</h4>
${media.schema.type !== 'string' && folded('Fields', fields(document, media.schema))}
${examples(document, media, 'Example answer')}`;
}

function examples(document: ApiDocument, media: Media, label: string): Markup {
  const blocks = examplesOf(document, media).map(([, { value }]) =>
    folded(label, codeBlock(typeof value === 'string' ? value : jsonText(value))),
  );
  return html`${blocks}`;
}

/** The required query parameters, each with a shell variable of the same name as its value. */
function requiredQuery({ components }: ApiDocument, { parameters = [] }: Endpoint): string {
  const pairs = parameters
    .map((entry) => resolve(components.parameters, entry))
    .filter((parameter) => parameter.in === 'query' && parameter.required)
    .map(({ name }) => `${name}=$${name}`);
  return pairs.length > 0 ? `?${pairs.join('&')}` : '';
}

function curlCommand(document: ApiDocument, endpoint: Endpoint): string {
  const { method, path, security = [], requestBody, responses } = endpoint;
  const url = `"$PARAF_URL${path.replace(/\{(\w+)\}/g, '$$$1')}${requiredQuery(document, endpoint)}"`;
  const lines = [method === 'GET' ? `curl ${url}` : `curl -X ${method} ${url}`];
  if (security.length > 0) lines.push('-H "Authorization: Bearer $TOKEN"');
  const answer = responses[200] && resolve(document.components.responses, responses[200]);
  if (fileTypeOf(answer)) lines.push('--fail --remote-name --remote-header-name');
  const example = examplesOf(document, mediaOf(requestBody))[0]?.[1];
  if (example) {
    const quoted = jsonText(example.value).replaceAll("'", "'\\''").replaceAll('\n', '\n  ');
    lines.push("-H 'Content-Type: application/json'", `-d '${quoted}'`);
  }
  return lines.join(' \\\n  ');
}
