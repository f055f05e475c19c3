import {
  Cycle,
  CycleCompletion,
  CycleDetails,
  IntakeSettings,
  NewCycle,
  NewDependencies,
  Readiness,
} from '../intake.ts';
import { Item } from '../items.ts';
import { PageQuery, pageOf } from '../primitives.ts';
import { WorkflowAssignment } from '../starts.ts';
import { startRefusals } from './items.ts';
import { routeGroup } from './route.ts';

export const intakeRoutes = routeGroup({
  getIntake: {
    method: 'GET',
    path: '/v1/projects/{projectId}/intake',
    summary: "Get the project's promotion rule and dispatch policy",
    answer: IntakeSettings,
  },
  setIntake: {
    method: 'PUT',
    path: '/v1/projects/{projectId}/intake',
    summary: "Set the project's promotion rule and dispatch policy",
    credential: 'person',
    body: IntakeSettings,
    answer: IntakeSettings,
  },
  createCycle: {
    method: 'POST',
    path: '/v1/projects/{projectId}/cycles',
    summary: 'Plan a cycle',
    credential: 'person',
    body: NewCycle,
    status: 201,
    answer: Cycle,
    refusals: ['already_exists', 'name_taken'],
  },
  listCycles: {
    method: 'GET',
    path: '/v1/projects/{projectId}/cycles',
    summary: "List the project's cycles, by id",
    query: PageQuery,
    answer: pageOf(Cycle),
  },
  updateCycle: {
    method: 'PUT',
    path: '/v1/projects/{projectId}/cycles/{cycleId}',
    summary: "Set a cycle's name and dates",
    credential: 'person',
    body: CycleDetails,
    answer: Cycle,
    refusals: ['name_taken'],
  },
  activateCycle: {
    method: 'POST',
    path: '/v1/projects/{projectId}/cycles/{cycleId}/activate',
    summary: 'Activate a cycle. By the seeded rule, its items are then promoted',
    credential: 'person',
    answer: Cycle,
    refusals: ['cycle_completed'],
  },
  completeCycle: {
    method: 'POST',
    path: '/v1/projects/{projectId}/cycles/{cycleId}/complete',
    summary: 'Complete a cycle, and carry its unfinished items over',
    credential: 'person',
    body: CycleCompletion,
    answer: Cycle,
    refusals: ['cycle_completed'],
  },
  setDependencies: {
    method: 'PUT',
    path: '/v1/projects/{projectId}/items/{itemId}/dependencies',
    summary: 'Set the items that must be done before this one starts',
    body: NewDependencies,
    answer: Item,
    refusals: ['terminal', 'wrong_status', 'dependency_loop', 'limit_exceeded'],
  },
  assignWorkflow: {
    method: 'PUT',
    path: '/v1/projects/{projectId}/items/{itemId}/workflow',
    summary: 'Assign the workflow that a claim of this item in todo will start',
    body: WorkflowAssignment,
    answer: Item,
    refusals: ['terminal', 'wrong_status', ...startRefusals],
  },
  unassignWorkflow: {
    method: 'DELETE',
    path: '/v1/projects/{projectId}/items/{itemId}/workflow',
    summary: 'Take the assigned workflow away, and so the offer',
    answer: Item,
    refusals: ['terminal', 'wrong_status'],
  },
  releaseItem: {
    method: 'POST',
    path: '/v1/projects/{projectId}/items/{itemId}/release',
    summary: 'Release an item in todo to the workers',
    credential: 'person',
    answer: Item,
    refusals: ['terminal', 'wrong_status'],
  },
  getReadiness: {
    method: 'GET',
    path: '/v1/projects/{projectId}/items/{itemId}/readiness',
    summary: 'Say why an item in backlog or todo is not on offer',
    answer: Readiness,
    refusals: ['terminal', 'wrong_status'],
  },
});
