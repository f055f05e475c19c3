import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Cloud, CloudOptions } from '../cloud/cloud.ts';
import { listen } from '../cloud/server.ts';
import { resumeLocalParaf, startLocalParaf } from '../local-paraf.ts';
import { peruriControl } from '../peruri/control.ts';
import { SAMPLE_STAMPS, seedSampleCompany } from '../sample-company.ts';
import { fillSampleCompany } from './fill.ts';
import { PAST_SECONDS, playPastDays } from './past-days.ts';

interface SampleOptions extends Pick<CloudOptions, 'dataDir' | 'port' | 'log'> {
  /** Only the people, projects and definitions. */
  readonly empty?: boolean;
}

/** The cloud of `paraf dev`. In a new data folder, `filling` ends when the last sample item is there. */
export async function startSampleCompany(
  options: SampleOptions,
): Promise<{ cloud: Cloud; filling?: Promise<void> }> {
  const mark = join(options.dataDir, 'seeded');
  if (existsSync(mark)) return { cloud: await startLocalParaf(options) };

  // Fail now if the port is taken. Once the `seeded` file is written, no later start would add today's items.
  await (await listen(options.port, console.error)).close();

  // Use a random port, since each jump of the clock would expire the tokens and codes of anyone who connected.
  const past = await startLocalParaf({ ...options, port: 0, rewindSeconds: PAST_SECONDS });
  try {
    await seedSampleCompany(past.origin);
    await peruriControl(past.origin).setBalance(SAMPLE_STAMPS);
    // The items cannot be made twice, so a start that is cut short from here on leaves fewer of them.
    await writeFile(mark, '');
    if (!options.empty) await playPastDays(past.origin);
  } finally {
    await past.stop();
  }
  const cloud = await resumeLocalParaf(options);
  return { cloud, filling: options.empty ? undefined : fillSampleCompany(cloud.origin) };
}
