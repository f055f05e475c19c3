import { cloudControl } from '../../../lib/local/cloud/control-client.ts';
import { seedSampleCompany } from '../../../lib/local/sample-company.ts';
import { onCloud } from './cloud.ts';
import { playContractCeremony } from './contract-ceremony.ts';
import { meter } from './metering.ts';
import { repeat } from './sampling.ts';

/** Plays the contract ceremony several times on one cloud, and gives what each would be billed for. */
export function meterCeremonies(times: number) {
  return onCloud(async (cloud) => {
    await seedSampleCompany(cloud.origin);
    await cloudControl(cloud.origin).settle();
    return repeat(times, (turn) =>
      meter(cloud, () => playContractCeremony(cloud.origin, `client-${turn}@example.org`)),
    );
  });
}
