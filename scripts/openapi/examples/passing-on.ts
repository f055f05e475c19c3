import { Item } from '../../../functions/contract/items.ts';
import {
  DelegationTrial,
  Forwarding,
  ForwardingTrial,
  NewDisposition,
  Reassignment,
  ReassignmentTrial,
  RoutingPreview,
  Withdrawal,
} from '../../../functions/contract/passing-on.ts';
import { Graph } from '../../../functions/contract/runs.ts';
import { steps } from './definitions.ts';
import { example } from './example.ts';
import { submitted } from './item-states.ts';
import { accountant, at, manager, secretary } from './story.ts';

const legal = { kind: 'position', id: 'legal' } as const;
const instruction = 'Please check clause 4, and keep a copy.';
const disposition = {
  number: 1,
  by: manager,
  at: at('02:30'),
  instruction,
  to: [{ ...legal, name: 'Legal' }],
};
const bare = { audiences: [], acts: [] };
const ids = ['$start', ...steps.map(({ id }) => id), '$end'];

export const routingExamples = [
  example(Withdrawal, { comment: 'The fee has changed.' }),
  example(Forwarding, { expectedRevision: 3, positionId: 'legal', comment: 'This is a matter for Legal.' }),
  example(Reassignment, { expectedRevision: 3, to: [legal], reason: 'The project manager has left.' }),
  example(DelegationTrial, { to: accountant.id }),
  example(ForwardingTrial, { positionId: 'legal' }),
  example(ReassignmentTrial, { to: [legal] }),
  example(RoutingPreview, {
    emptied: [
      {
        step: { id: 'finance', name: 'Finance' },
        people: [accountant],
        raisedTo: [{ kind: 'position', id: 'director', name: 'Director' }],
      },
    ],
    isRefused: false,
  }),
  example(NewDisposition, { to: [legal], instruction }),
  example(Item, { ...submitted, dispositions: [disposition] }, 'createDisposition'),
  example(Graph, {
    nodes: [
      { ...bare, id: '$start', kind: 'start', name: secretary.name, status: 'done' },
      ...steps.map(({ id, kind, name, audiences }, index) => ({
        id,
        kind,
        name,
        audiences,
        acts: [],
        status: index === 0 ? ('active' as const) : ('pending' as const),
      })),
      { ...bare, id: '$end', kind: 'end', name: 'done', status: 'pending' },
    ],
    edges: ids.slice(1).map((to, index) => ({ from: ids[index] ?? '', to, kind: 'next' as const })),
  }),
];
