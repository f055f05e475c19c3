import { OpenAPIRegistry, OpenApiGeneratorV31 } from '@asteasolutions/zod-to-openapi';
import { Problem } from '../functions/contract/refusals.ts';
import { routeGroups } from '../functions/contract/routes/all.ts';
import { providerCallbackRoutes } from '../functions/contract/routes/envelopes.ts';
import type { Route } from '../functions/contract/routes/route.ts';
import { outsideSignerRoutes } from '../functions/contract/routes/signatures.ts';
import manifest from '../package.json' with { type: 'json' };
import { sharedComponents } from './openapi/components.ts';
import { operationOf } from './openapi/operations.ts';
import { registerWebhooks } from './openapi/webhooks.ts';

/** The public routes are served by another function, and documented with the rest. */
const groupsByTag: Record<string, Record<string, Route>> = {};
for (const [tag, routes] of Object.entries(routeGroups)) {
  groupsByTag[tag] = tag === 'Certified signatures' ? { ...routes, ...providerCallbackRoutes } : routes;
  if (tag === 'Signatures') groupsByTag['Outside signers'] = outsideSignerRoutes;
}

const credentials = {
  caller: "A person's OpenID Connect access token, or an API key.",
  person: "A person's OpenID Connect access token. An API key is refused.",
  account: 'An access token whose account need not be bound to a person yet.',
  link: 'What follows "#" in the link that an outside signer is mailed.',
  session: "The token that an outside signer's one-time code gives.",
};

const introduction = [
  `${manifest.description}.`,
  'Requests and answers are JSON, but for the answers that are files. A request with an unknown field is refused. ' +
    'Later releases may add codes, members of answers and values of enumerations, so ignore those that you do not know.',
  'A refusal is an RFC 9457 problem, and programs read its `code`. Beside those listed for each operation, an ' +
    'unknown path gets `not_found`, and a method that a path does not take gets `method_not_allowed`. The ' +
    'gateway answers 429 without a problem when it throttles.',
  'A list answers a page of `entries`. Send its `nextCursor` as `cursor` until there is none.',
  'In the examples, `…` stands for the rest of a secret or of a long value.',
];

export function openApiDocument(): object {
  const registry = new OpenAPIRegistry();
  const components = sharedComponents(registry);
  for (const [name, description] of Object.entries(credentials)) {
    registry.registerComponent('securitySchemes', name, { type: 'http', scheme: 'bearer', description });
  }
  for (const [tag, routes] of Object.entries(groupsByTag)) {
    for (const [operationId, route] of Object.entries<Route>(routes)) {
      registry.registerPath(operationOf({ operationId, tag, route }, components));
    }
  }
  registerWebhooks(registry, components);
  const definitions = [...registry.definitions, { type: 'schema' as const, schema: Problem }];
  return new OpenApiGeneratorV31(definitions).generateDocument({
    openapi: '3.1.0',
    info: {
      title: 'Paraf',
      version: manifest.version,
      description: introduction.join('\n\n'),
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    tags: Object.keys(groupsByTag).map((name) => ({ name })),
  });
}
