/** `npm run test:faults`. See docs/faults.md. */
import '../support/offline.ts';
import { appendFileSync } from 'node:fs';
import { InvalidArgumentError, Option, program } from 'commander';
import { checks, findingsOf } from '../../scripts/faults/checks/all.ts';
import { countBy } from '../../scripts/faults/checks/counters.ts';
import { itemsOf } from '../../scripts/faults/record.ts';
import { conditions } from './cloud/build-copy.ts';
import { runWithFaults } from './fault-run.ts';
import { deckSize } from './stories.ts';

const FINDINGS_SHOWN = 8;

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(text);
}

const { seed, items, without, log } = program
  .name('npm run test:faults --')
  .option('--seed <n>', 'decides the items, what people do, and when faults strike', wholeNumber, 1)
  .option('--items <n>', 'how many to file', wholeNumber, deckSize)
  .option('--log <file>', "where to add the cloud's warnings and errors")
  .addOption(
    new Option('--without <conditions...>', 'removes these from the commit').choices(Object.keys(conditions)),
  )
  .parse()
  .opts();

const elapsed = () => `${Math.round(performance.now() / 1000)} s`;
const listed = (counts: object) =>
  Object.entries(counts)
    .map(([name, count]) => `${count} ${name}`)
    .join(', ');

console.log(
  `${items} items, seed ${seed}${without ? `, without the conditions: ${without.join(', ')}` : ''}`,
);
const { fired, record, alarms } = await runWithFaults({
  seed,
  items,
  without,
  onProgress: (line) => console.log(`${elapsed().padStart(7)}  ${line}`),
  onLog: log && ((line) => appendFileSync(log, `${line}\n`)),
});

const outcomeOf = ({ acknowledged, refusal }) => (acknowledged ? 'acknowledged' : (refusal ?? 'unanswered'));
console.log(
  `\nItems, with subflows' children: ${listed(countBy(itemsOf(record), ({ status, blocked }) => (blocked ? 'blocked' : status)))}`,
);
console.log(`Commands: ${listed(countBy(record.journal, outcomeOf))}`);
console.log(`Units: ${listed(record.reconciliation.ledger)}`);
console.log('\nFaults fired');
for (const [kind, count] of Object.entries(fired)) console.log(`${String(count).padStart(7)}  ${kind}`);

const results = {
  'every kind of fault fired': Object.keys(fired).filter((kind) => fired[kind] === 0),
  'no role was denied, and no function crashed': alarms,
};
for (const check of Object.keys(checks)) results[check] = await findingsOf(check, record);

console.log();
for (const [check, findings] of Object.entries(results)) {
  console.log(findings.length === 0 ? `ok      ${check}` : `FAILED  ${check}: ${findings.length} findings`);
  for (const finding of findings.slice(0, FINDINGS_SHOWN)) console.log(`          ${finding}`);
  if (findings.length > 0) process.exitCode = 1;
}
console.log(`\n${process.exitCode ? 'Failed' : 'Passed'} in ${elapsed()}`);
