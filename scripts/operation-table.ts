import { readdir, readFile } from 'node:fs/promises';
import { apiRoutes, routeGroups } from '../functions/contract/routes/all.ts';
import type { Route } from '../functions/contract/routes/route.ts';
import { inPackage } from '../lib/paths/package-root.ts';

/** The file of each use case, by its name. A use case is declared as `export const name: Operation<'name'>`. */
async function useCaseFiles(): Promise<Map<string, string>> {
  const folder = inPackage('functions/app');
  const files = new Map<string, string>();
  for (const file of await readdir(folder, { recursive: true })) {
    if (!file.endsWith('.ts')) continue;
    const source = await readFile(`${folder}/${file}`, 'utf8');
    for (const [, name = ''] of source.matchAll(/^export const (\w+): Operation<'\1'>/gm)) {
      if (files.has(name)) throw new Error(`${files.get(name)} and ${file} both have the use case ${name}.`);
      files.set(name, file.replaceAll('\\', '/'));
    }
  }
  return files;
}

/** The file and the exported name of the group that holds each route. */
async function routeFiles(): Promise<Map<string, { file: string; group: string }>> {
  const groups = new Set<unknown>(Object.values(routeGroups));
  const places = new Map<string, { file: string; group: string }>();
  for (const file of await readdir(inPackage('functions/contract/routes'))) {
    const exported: Record<string, object> = await import(`../functions/contract/routes/${file}`);
    for (const [group, routes] of Object.entries(exported).filter(([, value]) => groups.has(value))) {
      for (const name of Object.keys(routes)) places.set(name, { file, group });
    }
  }
  return places;
}

/** The API's router. Each operation loads its schemas and its use case when first called, to keep a cold start short. */
export async function operationsModule(): Promise<string> {
  const [useCases, routes] = await Promise.all([useCaseFiles(), routeFiles()]);
  const entries = Object.entries<Route>(apiRoutes).map(([name, { method, path }]) => {
    const [useCase, route] = [useCases.get(name), routes.get(name)];
    if (!route || !useCase)
      throw new Error(`Add to functions/app: export const ${name}: Operation<'${name}'> = …`);
    return `  ${name}: {
    method: '${method}',
    path: '${path}',
    load: () =>
      Promise.all([import('../../contract/routes/${route.file}'), import('../../app/${useCase}')]).then(
        ([contract, app]) => bind(contract.${route.group}.${name}, app.${name}),
      ),
  },`;
  });
  return [
    "import type { Bind } from '../binding.ts';",
    '',
    'const bind: Bind = (route, useCase) => ({ route, useCase });',
    '',
    'export const operations = {',
    ...entries,
    '} as const;',
    '',
  ].join('\n');
}
