import type { Schemas } from 'paraf/client';
import type { Tone } from '../../../shared/ui/tones.tsx';

export const statusTones: Record<Schemas['Status'], Tone> = {
  backlog: 'neutral',
  todo: 'neutral',
  drafting: 'info',
  in_progress: 'info',
  awaiting_review: 'info',
  sent_back: 'warn',
  approved: 'good',
  done: 'good',
  rejected: 'bad',
  cancelled: 'neutral',
};

export const statuses = Object.keys(statusTones) as Schemas['Status'][];

export const finished: Schemas['Status'][] = ['done', 'rejected', 'cancelled'];

export const unfinished = statuses.filter((status) => !finished.includes(status));
