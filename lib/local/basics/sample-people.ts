import type { Schemas } from '../../client/index.ts';
import { sampleAdministrator } from './settings.ts';

export const samplePositions = [
  { id: 'director', name: 'Director' },
  { id: 'project-manager', name: 'Project manager', reportsTo: 'director' },
  { id: 'finance', name: 'Finance', reportsTo: 'director' },
  { id: 'secretary', name: 'Secretary', reportsTo: 'project-manager' },
];

export const samplePeople = {
  secretary: {
    name: 'Sari Wulandari',
    email: 'secretary@example.com',
    positions: [{ positionId: 'secretary' }],
  },
  manager: { name: 'Budi Santoso', email: 'pm@example.com', positions: [{ positionId: 'project-manager' }] },
  director: { name: '髙橋 健', email: 'director@example.com', positions: [{ positionId: 'director' }] },
  finance: {
    name: 'Dewi Anggraini',
    email: 'finance@example.com',
    positions: [{ positionId: 'finance' }],
    permissions: ['workflow.start', 'operator.approvals', 'meterai.affix', 'meterai.manage'],
  },
} satisfies Record<string, Schemas['NewPerson']>;

/** Everyone who can be picked at sign-in. */
export const sampleRoster = [
  ...Object.values(samplePeople).map(({ name, email, positions: [held] }) => ({
    name,
    email,
    position: samplePositions.find(({ id }) => id === held?.positionId)?.name ?? '',
  })),
  { ...sampleAdministrator, position: 'Administrator' },
];
