import type { Definition } from '../../contract/definitions.ts';
import type { Submission } from '../../contract/starts.ts';
import type { Assessment } from '../../domain/checks/assessment.ts';
import { isPsre } from '../../domain/definitions/psre-order.ts';
import { placeOf } from '../../domain/directory/person.ts';
import type { Item, ItemDocument } from '../../domain/items/item.ts';
import { courseOf } from '../../domain/policy/course.ts';
import { requireOwnDepartment } from '../../domain/policy/departments.ts';
import { Form, formToKeep } from '../../domain/policy/form.ts';
import { calendarOf } from '../../domain/policy/policy.ts';
import { isListedFor } from '../../domain/runs/policy-approval.ts';
import { optionsFor } from '../../domain/runs/start-options.ts';
import { chooseSubject } from '../../domain/runs/subject.ts';
import { type Plan, pin } from '../../domain/runs/submit.ts';
import { loadSubflows } from '../definitions/references.ts';
import { loadStaff } from '../items/staff.ts';
import { loadAssessor } from '../policies/assessing.ts';
import type { Transaction } from '../storage/transaction.ts';
import { fixSteps, loadAudienceFacts, withMembersFor } from './step-people.ts';

export async function planRound(
  tx: Transaction,
  item: Item,
  definition: Definition | undefined,
  given: Submission,
): Promise<Plan & { assessment: Assessment; chosen?: ItemDocument }> {
  const { course, facts, assess, isListed, subflows } = await loadCourse(tx, item, definition);
  const { policy } = facts;
  const chosen = chooseSubject(item, course.steps, given.subjectId);
  const options = optionsFor(item, { ...course, definitionId: definition?.id }, given);
  const steps = await fixSteps(tx, course, { definition, subflows }, facts, options);

  const { route, skipped, onFinish } = course;
  const pinned = {
    route,
    isUnrouted: policy.fault && !item.parent ? (true as const) : undefined,
    definition: definition && pin(definition),
    isListedWorkflow: isListed || undefined,
    skipped,
    calendar: steps.some(({ dueBusinessDays }) => dueBusinessDays) ? calendarOf(policy) : undefined,
    onFinish,
  };
  const checkedNow = steps.filter((step) => step.kind === 'approve' || step.recommended || isPsre(step));
  const assessment = assess(steps.some(({ kind }) => kind === 'meterai'));
  const form = item.queue ? formToKeep(new Form(item, policy)) : undefined;
  return { pinned, form, steps, options, chosen, assessment, staff: await loadStaff(tx, item, checkedNow) };
}

export async function loadCourse(tx: Transaction, item: Item, definition: Definition | undefined) {
  const [facts, assess, subflows] = await Promise.all([
    loadAudienceFacts(tx, item),
    loadAssessor(tx, item),
    definition ? loadSubflows(tx, definition, item.parent?.depth) : new Map<string, Definition>(),
  ]);
  const { policy, requester } = facts;
  const isListed = definition !== undefined && isListedFor(item, policy, [definition, ...subflows.values()]);
  const course = courseOf(
    item,
    policy,
    definition && { ...definition, isListed },
    (stamps) => assess(stamps).checks,
  );
  const departments =
    item.requestedBy.kind === 'person' ? placeOf(requester, item.projectId).departments : [];
  requireOwnDepartment(new Form(item, policy), course.departmentFields, departments);
  const audiences = course.steps.flatMap((step) => [...step.audiences, ...(step.escalation?.to ?? [])]);
  return { course, facts: await withMembersFor(tx, facts, audiences), assess, isListed, subflows };
}
