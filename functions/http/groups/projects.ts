import {
  createKey,
  keepKey,
  listKeys,
  revokeKey,
  rotateKey,
  updateKey,
} from '../../app/directory/api-keys.ts';
import { listProjectAudit } from '../../app/directory/audit-log.ts';
import { listMembers, removeMember, setMember } from '../../app/directory/members.ts';
import { deleteProject } from '../../app/directory/project-removal.ts';
import {
  createProject,
  getProject,
  listCurrencies,
  listProjects,
  updateProject,
} from '../../app/directory/projects.ts';
import { projectRoutes } from '../../contract/routes/projects.ts';
import { bind } from '../binding.ts';

export const group = bind(projectRoutes, {
  createProject,
  listProjects,
  getProject,
  updateProject,
  deleteProject,
  listCurrencies,
  listMembers,
  setMember,
  removeMember,
  listProjectAudit,
  createKey,
  listKeys,
  updateKey,
  rotateKey,
  keepKey,
  revokeKey,
});
