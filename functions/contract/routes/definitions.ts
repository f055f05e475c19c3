import * as z from 'zod';
import {
  CheckedWorkflow,
  DefinitionChanges,
  DefinitionView,
  NewDefinition,
  NewDefinitionVersion,
  WorkflowPalette,
  WorkflowToCheck,
} from '../definitions.ts';
import { VersionQuery } from '../documents.ts';
import { PageQuery, pageOf } from '../primitives.ts';
import { routeGroup } from './route.ts';

export const definitionRoutes = routeGroup({
  createDefinition: {
    method: 'POST',
    path: '/v1/projects/{projectId}/definitions',
    summary: 'Save a workflow definition',
    credential: 'person',
    body: NewDefinition,
    status: 201,
    answer: DefinitionView,
    refusals: ['already_exists', 'workflow.custom.disabled', 'module_disabled'],
  },
  dryRunDefinition: {
    method: 'POST',
    path: '/v1/projects/{projectId}/definitions/dry-run',
    summary: 'Check a workflow, which is refused as saving it would be. Nothing is stored',
    credential: 'person',
    body: WorkflowToCheck,
    answer: CheckedWorkflow,
    refusals: ['module_disabled'],
    ignoresIdempotencyKey: true,
  },
  getWorkflowPalette: {
    method: 'GET',
    path: '/v1/projects/{projectId}/workflow-palette',
    summary: 'Say whether the caller may start and save workflows, and with which steps',
    answer: WorkflowPalette,
  },
  listDefinitions: {
    method: 'GET',
    path: '/v1/projects/{projectId}/definitions',
    summary: 'List the latest version of each definition that the caller may start',
    query: PageQuery.extend({
      scope: z.enum(['templates', 'mine', 'shared']).optional(),
      archived: z.enum(['true', 'false']).optional().meta({ description: 'The archived ones instead.' }),
    }),
    answer: pageOf(DefinitionView),
  },
  getDefinition: {
    method: 'GET',
    path: '/v1/projects/{projectId}/definitions/{definitionId}',
    summary: 'Get a definition, by default its latest version',
    query: VersionQuery,
    answer: DefinitionView,
  },
  reviseDefinition: {
    method: 'POST',
    path: '/v1/projects/{projectId}/definitions/{definitionId}/versions',
    summary: 'Save a new version. Rounds under way keep theirs',
    credential: 'person',
    body: NewDefinitionVersion,
    status: 201,
    answer: DefinitionView,
    refusals: ['stale_revision', 'workflow.custom.disabled', 'module_disabled'],
  },
  updateDefinition: {
    method: 'PATCH',
    path: '/v1/projects/{projectId}/definitions/{definitionId}',
    summary: 'Share a custom workflow or make it private; archive a definition or bring it back',
    credential: 'person',
    body: DefinitionChanges,
    answer: DefinitionView,
    refusals: ['workflow.custom.disabled'],
  },
  deleteDefinition: {
    method: 'DELETE',
    path: '/v1/projects/{projectId}/definitions/{definitionId}',
    summary: 'Delete a definition that no item or other workflow has named, with its versions',
    credential: 'person',
    answer: DefinitionView,
    refusals: ['in_use', 'kept_for_history'],
  },
});
