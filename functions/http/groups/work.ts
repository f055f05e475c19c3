import { deleteAgent, listAgents, setAgent } from '../../app/intake/configuring.ts';
import { listOffers } from '../../app/lists/offers.ts';
import { assignAgent } from '../../app/work/agent-runs.ts';
import { claimItem, dropClaim, renewClaim } from '../../app/work/claiming.ts';
import { getBrief, giveResult, moveItem } from '../../app/work/results.ts';
import { workRoutes } from '../../contract/routes/work.ts';
import { bind } from '../binding.ts';

export const group = bind(workRoutes, {
  listAgents,
  setAgent,
  deleteAgent,
  assignAgent,
  listOffers,
  claimItem,
  renewClaim,
  dropClaim,
  getBrief,
  giveResult,
  moveItem,
});
