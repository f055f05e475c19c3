import {
  ApiKey,
  Currencies,
  IssuedApiKey,
  KeyChanges,
  KeyRotation,
  Member,
  Membership,
  NewApiKey,
  NewProject,
  Project,
  ProjectChanges,
} from '../../../functions/contract/projects.ts';
import { example } from './example.ts';
import { administrator, at, idOf, manager, managerEmail, projectId } from './story.ts';

const newProject = { id: projectId, name: 'Contracts', currency: 'IDR' };
export const project: Project = { ...newProject, createdAt: at('02:00', 1) };

const key: ApiKey = {
  id: idOf('key'),
  projectId,
  name: 'ERP',
  kind: 'service',
  scopes: ['workflow.start', 'items.on_behalf'],
  createdBy: administrator,
  createdAt: at('03:00', 1),
  expiresAt: '2027-03-01T00:00:00.000Z',
};
const issuedKey = { ...key, token: `paraf.${projectId}.${key.id}.…` };

export const projectExamples = [
  example(NewProject, newProject),
  example(ProjectChanges, { name: project.name }),
  example(Project, project),
  example(Currencies, { entries: ['IDR', 'JPY', 'USD'] }),
  example(Membership, { roles: ['operator'] }),
  example(Member, {
    personId: manager.id,
    name: manager.name,
    email: managerEmail,
    roles: ['operator'],
    departments: [],
    capabilities: [],
  }),
  example(NewApiKey, { name: key.name, scopes: key.scopes, expiresAt: key.expiresAt }),
  example(KeyChanges, { name: key.name }),
  example(KeyRotation, { graceHours: 48 }),
  example(ApiKey, key),
  example(ApiKey, { ...key, revokedAt: at('08:00', 30) }, 'revokeKey'),
  example(IssuedApiKey, issuedKey),
  example(IssuedApiKey, { ...issuedKey, previousTokenExpiresAt: at('08:00', 22) }, 'rotateKey'),
];
