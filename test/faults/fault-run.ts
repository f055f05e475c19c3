import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FaultCounts } from '../../lib/local/cloud/faults/faults.ts';
import { peruriControl } from '../../lib/local/peruri/control.ts';
import { dataOf, overdueJobsOf, type Table } from '../../scripts/faults/record.ts';
import { type Condition, copyBuild } from './cloud/build-copy.ts';
import { type KillableCloud, startKillableCloud } from './cloud/killable.ts';
import { type Company, openCompany } from './company.ts';
import { type Endpoint, openEndpoint } from './endpoint.ts';
import { play } from './people/play.ts';
import { changePolicies } from './policy-change.ts';
import { readRecord, readTable } from './read-record.ts';
import { type Story, storiesFor } from './stories.ts';
import { playInTurns } from './turns.ts';

const oneIn: FaultCounts = {
  'stream.drop': 40,
  'stream.repeat': 20,
  'stream.reorder': 15,
  'queue.drop': 50,
  'queue.repeat': 20,
  'queue.reorder': 15,
  'table.throttle': 200,
  'table.conflict': 30,
  'table.answer_lost': 40,
  'index.lag': 3,
  'api.answer_lost': 12,
  'service.throttle': 80,
  'service.answer_lost': 50,
  'kms.fail': 25,
  'execution.fail': 20,
  'task.repeat': 12,
};

/** However soon the stories end, several sweeps meet the faults. */
const FEWEST_TURNS = 15;
/** An hour on the cloud's clock. Whoever is still playing then goes on in peace. */
const TURNS_OF_FAULTS_AFTER_THE_LAST_ARRIVAL = 36;
/** The sweep's longest interval is a day. */
const minutesOfQuiet = [10, 20, 40, 24 * 60, 24 * 60];

export interface RunOptions {
  seed: number;
  items: number;
  without?: Condition[];
  onProgress?: (line: string) => void;
  onLog?: (line: string) => void;
}

export type FaultRun = Awaited<ReturnType<typeof runWithFaults>>;

export async function runWithFaults(options: RunOptions) {
  const folder = await mkdtemp(join(tmpdir(), 'paraf-faults-'));
  const alarms: string[] = [];
  let cloud: KillableCloud | undefined;
  try {
    const assemblyDir = await copyBuild(join(folder, 'dist'), options.without ?? []);
    cloud = await startKillableCloud({ dataDir: join(folder, 'data'), assemblyDir }, (line) => {
      options.onLog?.(line);
      if (/ACCESS DENIED|Fault in the local cloud|Uncaught/.test(line)) alarms.push(line);
    });
    const company = await openCompany(cloud.origin, options.items);
    await using endpoint = await openEndpoint(company, options.seed);
    return { ...(await drive({ cloud, company, endpoint }, options)), alarms };
  } finally {
    await cloud?.stop();
    await rm(folder, { recursive: true, force: true });
  }
}

async function drive(
  { cloud, company, endpoint }: { cloud: KillableCloud; company: Company; endpoint: Endpoint },
  { seed, items, onProgress }: RunOptions,
) {
  const stories = storiesFor(seed, items);
  const played = { journal: [], abandoned: [], webhooks: endpoint.heard };
  const scripts = stories.map((story) => async (nextTurn) => {
    await play({ cloud, company, journal: played.journal }, story, nextTurn).catch((error) => {
      played.abandoned.push(`${story.name} could not be brought to its end: ${error.message}`);
      onProgress?.(played.abandoned.at(-1));
    });
  });
  scripts.splice(Math.floor(items / 2), 0, async (nextTurn) => {
    await nextTurn();
    await changePolicies(cloud, company);
  });
  scripts.push(async (nextTurn) => {
    for (let turn = 0; turn < FEWEST_TURNS; turn += 1) await nextTurn();
  });
  const stopFaults = () => {
    endpoint.mend();
    return cloud.control.injectFaults({ seed, oneIn: {} });
  };

  await cloud.control.injectFaults({ seed, oneIn });
  let turnsLeft = TURNS_OF_FAULTS_AFTER_THE_LAST_ARRIVAL;
  await playInTurns(cloud, scripts, async ({ turn, toArrive, playing }) => {
    if (turn % 5 === 0) onProgress?.(`Turn ${turn}: ${playing} items under way, ${toArrive} to come`);
    if (toArrive === 0 && --turnsLeft === 0) await stopFaults();
  });
  await stopFaults();

  onProgress?.('The faults are off. Letting the sweep catch up');
  const table = await quieten(cloud);
  onProgress?.('Reading the packs and the books');
  return {
    fired: await faultsFired(cloud, stories, endpoint, table),
    record: await readRecord(cloud, company, table, played),
  };
}

/** Moves the clock on until nothing is late, or two days have not helped. */
async function quieten(cloud: KillableCloud) {
  let table;
  for (const minutes of minutesOfQuiet) {
    await cloud.settle();
    await cloud.control.advanceClock(minutes * 60);
    await cloud.settle();
    table = await readTable(cloud);
    const isTimerSet = ({ type, dueAt }) =>
      (type === 'engineDue' && Date.parse(dueAt) - Date.parse(table.now) < 86_400_000) ||
      (type === 'stamp' && dueAt);
    if (overdueJobsOf(table).length === 0 && !table.rows.some(isTimerSet)) break;
  }
  return table;
}

async function faultsFired(cloud: KillableCloud, stories: Story[], { heard }: Endpoint, table: Table) {
  const timesOf = (plans) => plans.reduce((sum, plan) => sum + (plan?.times ?? 0), 0);
  const planned = timesOf(stories.map(({ providerFault }) => providerFault));
  const unused = timesOf(await peruriControl(cloud.origin).plannedFaults());
  return {
    ...(await cloud.control.faultsFired()),
    'provider.fail': planned - unused,
    'endpoint.fail': heard.attempts.filter(({ status }) => status !== 200).length,
    'cloud.kill': cloud.kills(),
    'policy.change': dataOf(table, 'rebuild').filter(({ scope }) => scope.parts.includes('lists')).length,
  };
}
