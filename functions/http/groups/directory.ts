import { listAudit } from '../../app/directory/audit-log.ts';
import { acceptInvitation, invitePerson } from '../../app/directory/invitations.ts';
import { setSubstitutes } from '../../app/directory/own-entry.ts';
import { createPerson, getPerson, listPeople, updatePerson } from '../../app/directory/people.ts';
import {
  createPosition,
  deletePosition,
  listPositions,
  updatePosition,
} from '../../app/directory/position-changes.ts';
import { unbindPerson } from '../../app/directory/unbind.ts';
import { handOver, listResponsibilities } from '../../app/leavers/routes.ts';
import { getSettings, updateSettings } from '../../app/settings.ts';
import { directoryRoutes } from '../../contract/routes/directory.ts';
import { bind } from '../binding.ts';

export const group = bind(directoryRoutes, {
  acceptInvitation,
  createPerson,
  listPeople,
  getPerson,
  updatePerson,
  invitePerson,
  unbindPerson,
  setSubstitutes,
  listResponsibilities,
  handOver,
  createPosition,
  listPositions,
  updatePosition,
  deletePosition,
  getSettings,
  updateSettings,
  listAudit,
});
