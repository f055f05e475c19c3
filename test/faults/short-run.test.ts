import { beforeAll, describe, expect, it } from 'vitest';
import { checks, findingsOf } from '../../scripts/faults/checks/all.ts';
import { doctorings } from './doctorings.ts';
import { type FaultRun, runWithFaults } from './fault-run.ts';
import { deckSize } from './stories.ts';

let run: FaultRun;
beforeAll(async () => {
  run = await runWithFaults({ seed: 1, items: deckSize });
}, 20 * 60_000);

describe('one of each story, under every fault', () => {
  it('meets each kind of fault', () => {
    expect(Object.keys(run.fired).filter((kind) => run.fired[kind] === 0)).toEqual([]);
  });

  it('has no role denied, and no function crash', () => {
    expect(run.alarms).toEqual([]);
  });

  it.each(Object.keys(checks))('%s', async (check) => {
    expect(await findingsOf(check, run.record)).toEqual([]);
  });
});

describe.each(Object.keys(checks))('the check that %s', (check) => {
  it.each(Object.entries(doctorings[check]))('finds "%s" in a doctored record', async (finding, doctor) => {
    const record = structuredClone(run.record);
    doctor(record);
    expect(await findingsOf(check, record)).toContainEqual(expect.stringContaining(finding));
  });
});
