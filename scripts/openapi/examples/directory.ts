import {
  AuditEntry,
  NewPerson,
  NewPosition,
  Person,
  PersonChanges,
  Position,
  PositionChanges,
  Preferences,
  Substitutes,
} from '../../../functions/contract/directory.ts';
import { PersonWithWarnings } from '../../../functions/contract/leavers.ts';
import { directoryRoutes } from '../../../functions/contract/routes/directory.ts';
import { Settings, SettingsChanges } from '../../../functions/contract/settings.ts';
import { defaultSettings } from '../../../functions/domain/directory/settings.ts';
import { example } from './example.ts';
import { accountant, administrator, at, idOf, manager, managerEmail } from './story.ts';

const newPerson = { name: manager.name, email: managerEmail, positions: [{ positionId: 'project-manager' }] };
const position = { id: 'project-manager', name: 'Project manager', reportsTo: 'director' };

export const person: Person = {
  id: manager.id,
  ...newPerson,
  status: 'active',
  permissions: ['workflow.start', 'workflow.custom', 'operator.approvals'],
  groups: [],
  mailNotifications: true,
  substitutes: [],
  createdAt: at('02:10', 1),
};

const substitutes = [{ personId: accountant.id, from: at('00:00', 16), until: at('00:00', 28) }];

export const directoryExamples = [
  example(Settings, defaultSettings),
  example(Settings, { ...defaultSettings, language: 'id' }, 'updateSettings'),
  example(SettingsChanges, { language: 'id' }),
  example(Preferences, { language: 'id' }),
  example(Person, { ...person, language: 'id' }, 'setPreferences'),
  example(Substitutes, { substitutes }),
  example(PersonWithWarnings, { ...person, substitutes, warnings: [] }),
  example(directoryRoutes.acceptInvitation.body, { token: `${manager.id}.1.…` }),
  example(NewPerson, newPerson),
  example(PersonChanges, { positions: person.positions }),
  example(Person, person),
  example(Person, { ...person, status: 'invited' }, 'createPerson', 'invitePerson', 'unbindPerson'),
  example(NewPosition, position),
  example(PositionChanges, { reportsTo: 'director' }),
  example(Position, position),
  example(AuditEntry, {
    id: idOf('aud'),
    at: at('02:20', 1),
    actor: administrator,
    action: 'person.update',
    subjectId: manager.id,
    outcome: 'ok',
    before: { positions: [] },
    after: { positions: person.positions },
  }),
];
