import { type Approval, stageApprovals } from '../rig/approval.ts';
import { onCloud } from '../rig/cloud.ts';
import { whileRunning } from '../rig/function-process.ts';
import { repeat, sum } from '../rig/sampling.ts';
import type { Figure } from '../targets.ts';

export function decideRoundTrips(): Promise<Figure> {
  return onCloud(async (cloud) => {
    const { approvalBy, launchApi, launchFloor } = await stageApprovals(cloud);
    const lastStage = await approvalBy('finance', 'last');
    const approvals = {
      direct: await approvalBy('manager', 'first'),
      substitute: await approvalBy('substitute', 'first'),
      rankOverride: await approvalBy('director', 'first'),
      lastStage,
    };

    async function count(approval: Approval, approve: () => Promise<unknown>) {
      const waves = await cloud.tap.waves(approve);
      await approval.undo();
      return { roundTrips: waves.length, calls: sum(waves), waves };
    }
    // A pause can make one round trip count as two, but never two as one, so take the lowest of a few tries.
    const fewestOf = async (tryOnce: () => ReturnType<typeof count>) =>
      (await repeat(2, tryOnce)).reduce((one, other) => (other.roundTrips < one.roundTrips ? other : one));

    const cases: Record<string, Awaited<ReturnType<typeof count>>> = {};
    for (const [name, approval] of Object.entries(approvals)) {
      // Each process is warmed by someone else's approval, so it can remember nothing of this caller.
      const warmUp = approval === lastStage ? approvals.direct : lastStage;
      cases[name] = await fewestOf(() =>
        whileRunning(launchApi, async (api) => {
          await warmUp.byProduct(api);
          await warmUp.undo();
          return count(approval, () => approval.byProduct(api));
        }),
      );
    }
    const floor = await whileRunning(launchFloor, (bare) =>
      fewestOf(() => count(lastStage, () => lastStage.byFloor(bare))),
    );
    const totalCalls = Math.max(...Object.values(cases).map(({ calls }) => calls));
    return {
      value: Math.max(...Object.values(cases).map(({ roundTrips }) => roundTrips)),
      baseline: `the floor takes ${floor.roundTrips}; at most ${totalCalls} calls in all`,
      details: { totalCalls, floor, ...cases },
    };
  });
}
