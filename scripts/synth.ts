// The CDK's own command looks for credentials and sends telemetry, so the app is run directly.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { goOffline } from '../lib/local/basics/offline.ts';

type Settings = Record<string, unknown>;

function isSettings(value: unknown): value is Settings {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parse(source: string, json: string): Settings {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new Error(`${source} is not JSON.`, { cause });
  }
}

function read(path: string): Settings {
  return existsSync(path) ? parse(path, readFileSync(path, 'utf8')) : {};
}

/** Objects are merged member by member, and anything else is replaced. */
function merge(under: unknown, over: unknown): unknown {
  if (!isSettings(under) || !isSettings(over)) return over === undefined ? under : over;
  const names = Object.keys({ ...under, ...over });
  return Object.fromEntries(names.map((name) => [name, merge(under[name], over[name])]));
}

/** What the CDK's command would hand to the app, from the weakest source to the strongest. */
function context(): unknown {
  return [
    { 'aws:cdk:enable-path-metadata': true, 'aws:cdk:enable-asset-metadata': true },
    read(join(homedir(), '.cdk.json')).context,
    read('cdk.context.json'),
    read('cdk.json').context,
  ].reduce(merge);
}

if (process.argv.length > 2) {
  console.error('This takes no arguments. Put the settings in cdk.json, or in CDK_CONTEXT_JSON.');
  process.exit(2);
}

const { env } = process;
// It replaces whole keys, so that a `paraf` given here takes nothing from the one in cdk.json.
const given = parse('CDK_CONTEXT_JSON', env.CDK_CONTEXT_JSON || '{}');
env.CDK_CONTEXT_JSON = JSON.stringify(Object.assign({}, context(), given));
// Save the user's region first, since `goOffline` removes every AWS variable.
env.CDK_DEFAULT_REGION = env.AWS_REGION || env.AWS_DEFAULT_REGION || '';

goOffline();
await import('../bin/app.ts');
console.log(`Wrote ${env.CDK_OUTDIR ?? 'cdk.out'}/Paraf.template.json`);
if (!env.CDK_DEFAULT_REGION) console.log('Set AWS_REGION to have the region of each ARN checked too.');
