import { assignWorkflow, getReadiness, releaseItem, unassignWorkflow } from '../../app/intake/assigning.ts';
import { getIntake, setIntake } from '../../app/intake/configuring.ts';
import {
  activateCycle,
  completeCycle,
  createCycle,
  deleteCycle,
  listCycles,
  reopenCycle,
  updateCycle,
} from '../../app/intake/cycles.ts';
import { setDependencies } from '../../app/intake/dependencies.ts';
import { intakeRoutes } from '../../contract/routes/intake.ts';
import { bind } from '../binding.ts';

export const group = bind(intakeRoutes, {
  getIntake,
  setIntake,
  createCycle,
  listCycles,
  updateCycle,
  activateCycle,
  completeCycle,
  reopenCycle,
  deleteCycle,
  setDependencies,
  assignWorkflow,
  unassignWorkflow,
  releaseItem,
  getReadiness,
});
