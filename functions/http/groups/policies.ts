import { getConfig } from '../../app/policies/config.ts';
import { dryRunPolicy } from '../../app/policies/dry-run.ts';
import { getPolicy, listPolicyTemplates, setPolicy } from '../../app/policies/storing.ts';
import { policyRoutes } from '../../contract/routes/policies.ts';
import { bind } from '../binding.ts';

export const group = bind(policyRoutes, {
  listPolicyTemplates,
  setPolicy,
  getPolicy,
  dryRunPolicy,
  getConfig,
});
