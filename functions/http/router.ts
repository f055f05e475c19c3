import { idPattern } from '../contract/primitives.ts';
import type { Route } from '../contract/routes/route.ts';
import { notFound, Refusal } from '../domain/basics/refusal.ts';

export interface Match<Name> {
  name: Name;
  route: Route;
  params: Record<string, string>;
}

export type Address = Pick<Route, 'method' | 'path'>;
type Found<Name> = Omit<Match<Name>, 'route'>;

export function findRoute<Name extends string>(
  routes: Record<Name, Address>,
  method: string,
  path: string,
): Found<Name> {
  const segments = path.replace(/\/$/, '').split('/');
  const onPath = (Object.entries(routes) as [Name, Address][]).flatMap(([name, route]) => {
    const params = paramsOf(templateOf(route.path), segments);
    return params ? { name, route, params } : [];
  });
  const match = onPath.find(({ route }) => route.method === (method === 'HEAD' ? 'GET' : method));
  if (match) return requireIds(match);
  if (onPath.length === 0) throw notFound('path. /v1/docs lists them');
  const allow = onPath.map(({ route }) => route.method).join(', ');
  throw new Refusal('method_not_allowed', `This path takes ${allow}.`, { details: { allow } });
}

/** Refuses a path parameter that is not an id, so that no other text from a path reaches a table key. */
function requireIds<Name>(match: Found<Name>): Found<Name> {
  const [name] = Object.entries(match.params).find(([, value]) => !idPattern.test(value)) ?? [];
  if (name) throw notFound(`${name}: an id has only lowercase letters, digits, "-" and "_"`);
  return match;
}

const templates = new Map<string, string[]>();

/** Every request is compared with every route, so a route's path is split once. */
function templateOf(path: string): string[] {
  const template = templates.get(path) ?? path.split('/');
  templates.set(path, template);
  return template;
}

function paramsOf(template: string[], segments: string[]): Record<string, string> | undefined {
  if (template.length !== segments.length) return undefined;
  const params: Record<string, string> = {};
  for (const [index, expected] of template.entries()) {
    const segment = segments[index] ?? '';
    if (expected.startsWith('{')) params[expected.slice(1, -1)] = segment;
    else if (segment !== expected) return undefined;
  }
  return params;
}
