import {
  ArrowRight,
  Bot,
  CalendarRange,
  Check,
  FastForward,
  Hand,
  Link2,
  LockOpen,
  Network,
  Send,
  Undo2,
  Workflow,
} from 'lucide-react';
import type { ItemAction } from '../items/item.ts';
import { AssignAgent } from '../work/assign-agent.tsx';
import { Claim, DropClaim } from '../work/claim-dialogs.tsx';
import { SetDependencies } from '../work/dependencies.tsx';
import { OpenHandoff } from '../work/handoffs/open-handoff.tsx';
import { Plan, Promote, Release } from '../work/intake-dialogs.tsx';
import { workLabels as labels } from '../work/labels.ts';
import { AttachLinkedItem } from '../work/linked/attach-linked-item.tsx';
import { LinkedPlanForm } from '../work/linked/linked-plan-form.tsx';
import { GiveResult, Move } from '../work/result-dialogs.tsx';
import { AssignWorkflowDialog } from './workflow-parts.ts';

export const workActions = {
  claim: { label: labels.claim, icon: Hand, prominence: 'primary', Dialog: Claim },
  give_result: { label: labels.give_result, icon: Check, prominence: 'primary', Dialog: GiveResult },
  release: { label: labels.release, icon: LockOpen, prominence: 'primary', Dialog: Release },
  promote: { label: labels.promote, icon: ArrowRight, prominence: 'menu', Dialog: Promote },
  assign_workflow: {
    label: labels.assign_workflow,
    icon: Workflow,
    prominence: 'menu',
    Dialog: AssignWorkflowDialog,
  },
  assign_agent: { label: labels.assign_agent, icon: Bot, prominence: 'plain', Dialog: AssignAgent },
  plan: { label: labels.plan, icon: CalendarRange, prominence: 'menu', Dialog: Plan },
  set_dependencies: {
    label: labels.set_dependencies,
    icon: Link2,
    prominence: 'menu',
    Dialog: SetDependencies,
  },
  drop_claim: { label: labels.drop_claim, icon: Undo2, prominence: 'menu', Dialog: DropClaim },
  move: { label: labels.move, icon: FastForward, prominence: 'menu', Dialog: Move },
} satisfies Record<string, ItemAction>;

export const handoffAndLinkedActions = {
  open_handoff: { label: labels.open_handoff, icon: Send, prominence: 'plain', Dialog: OpenHandoff },
  create_linked_plan: {
    label: labels.create_linked_plan,
    icon: Network,
    prominence: 'menu',
    Dialog: LinkedPlanForm,
  },
  attach_linked_item: {
    label: labels.attach_linked_item,
    icon: Link2,
    prominence: 'menu',
    Dialog: AttachLinkedItem,
  },
} satisfies Record<string, ItemAction>;
