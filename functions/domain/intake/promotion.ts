import type { Cycle, IntakeSettings } from '../../contract/intake.ts';
import type { Progress } from '../items/change.ts';
import { unchanged } from '../items/change.ts';
import type { Item } from '../items/item.ts';
import { hasLabel } from '../items/triage.ts';
import { Form, faultsOfForm } from '../policy/form.ts';
import type { Policy } from '../policy/policy.ts';
import { promoteFromBacklog } from './filing.ts';

export const seededIntake: IntakeSettings = { promotion: { on: 'cycle' }, dispatch: { mode: 'automatic' } };

export interface PromotionFacts {
  rule: IntakeSettings['promotion'];
  cycle: Cycle | undefined;
  policy: Policy;
}

export function applyPromotionRule(item: Item, facts: PromotionFacts): Progress {
  return isTriggered(item, facts) ? promoteFromBacklog(item, facts.rule.on) : unchanged(item);
}

function isTriggered(item: Item, { rule, cycle, policy }: PromotionFacts): boolean {
  switch (rule.on) {
    case 'cycle':
      return cycle?.status === 'active';
    case 'label':
      return hasLabel(item, rule.label);
    case 'form': {
      const form = new Form(item, policy);
      return form.declared.some(({ id }) => form.has(id)) && faultsOfForm(form).length === 0;
    }
    case 'manual':
      return false;
  }
}
