import type { ComponentType } from 'react';
import type { Department } from '../../basics/values/departments.ts';
import { Agenda } from './agenda.tsx';
import { CheckReview } from './check-review.tsx';
import { FinancialReview } from './financial-review.tsx';
import { Milestones } from './milestones.tsx';
import type { Filters } from './place.ts';
import { ServiceRequests } from './service-requests.tsx';
import type { ViewProps } from './view.ts';

const views = {
  agenda: { View: Agenda, order: 'due' },
  financial: { View: FinancialReview, order: 'newest' },
  people: { View: CheckReview, order: 'due' },
  quality: { View: CheckReview, order: 'due' },
  milestones: { View: Milestones, order: 'due' },
  service: { View: ServiceRequests, order: 'due' },
} satisfies Record<string, { View: ComponentType<ViewProps>; order: Filters['order'] }>;

const kinds: Record<Department, keyof typeof views> = {
  secretariat: 'agenda',
  legal: 'agenda',
  finance: 'financial',
  procurement: 'financial',
  sales: 'financial',
  hr: 'people',
  quality: 'quality',
  planning: 'milestones',
  product: 'milestones',
  marketing: 'milestones',
  admin: 'service',
  it: 'service',
  service: 'service',
  operations: 'service',
  facilities: 'service',
};

export function workingViewOf(department: Department) {
  const kind = kinds[department];
  return { kind, ...views[kind] };
}
