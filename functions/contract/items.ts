import * as z from 'zod';
import { AgentRun } from './agents.ts';
import { NamedAudience } from './audiences.ts';
import { Blocked } from './blocks.ts';
import { ConsentStatements } from './consent.ts';
import { DocumentKind, DocumentRef } from './documents.ts';
import { EmailOrigin } from './email-origin.ts';
import { failsAs } from './faults.ts';
import { Flag, FlagClearance, raisedFlags } from './flags.ts';
import { AssignedWorkflow, Dependency, ItemLabel } from './intake.ts';
import { ItemType, Priority } from './item-kinds.ts';
import { limits } from './limits.ts';
import {
  Actor,
  Comment,
  GivenInstant,
  Id,
  Instant,
  Labels,
  line,
  Reason,
  Revision,
  Sha256,
} from './primitives.ts';
import { Check, CheckOverride } from './rules.ts';
import { AffixedStamp, Approval, Awaiting, CurrentStage, Run, Signature } from './runs.ts';
import { SendBackTarget } from './step-moves.ts';
import { StepKind } from './steps.ts';
import { Claim, LastError, StepOutput } from './work.ts';

export const Status = z
  .enum([
    'backlog',
    'todo',
    'drafting',
    'in_progress',
    'awaiting_review',
    'sent_back',
    'approved',
    'done',
    'rejected',
    'cancelled',
  ])
  .meta({ id: 'Status' });
export type Status = z.infer<typeof Status>;

export const Phase = z
  .enum(['backlog', 'todo', 'in_progress', 'completed', 'canceled'])
  .meta({ id: 'Phase' });
export type Phase = z.infer<typeof Phase>;

export const Action = z
  .enum([
    'update',
    'promote',
    'plan',
    'set_dependencies',
    'assign_workflow',
    'release',
    'assign_agent',
    'claim',
    'give_result',
    'drop_claim',
    'move',
    'submit',
    'approve',
    'reject',
    'send_back',
    'cancel',
    'decline',
    'withdraw',
    'delegate',
    'withdraw_delegation',
    'clear_flag',
    'comment',
    'forward',
    'reassign',
    'dispose',
    'acknowledge',
    'correct_contact',
    'sign',
    'stamp',
    'settle_stamp',
    'resend_invitation',
    'retry_envelope',
    'mark_done',
    'open_handoff',
    'create_linked_plan',
    'attach_linked_item',
  ])
  .meta({ id: 'Action' });
export type Action = z.infer<typeof Action>;

export const Fields = z.record(z.string(), z.unknown());
export type Fields = z.infer<typeof Fields>;

export const NewFields = Fields.refine(
  (fields) => new TextEncoder().encode(JSON.stringify(fields)).length <= limits.fieldsBytes,
  failsAs('too_many_bytes', { max: limits.fieldsBytes }),
);

const NewSource = z
  .strictObject({
    fields: NewFields,
    documents: z.array(z.strictObject({ documentId: Id })).max(limits.documentsPerItem),
  })
  .partial()
  .meta({ id: 'NewSource' });

const Title = line(200);
const Description = z.string().trim().max(4000);
const RequesterLabel = line(100).meta({
  description:
    'Whom the filer says the request is for or from. Unchecked display text: only `requestedBy` is identity.',
});
const ItemLabels = z.array(ItemLabel).max(limits.labelsPerItem);

export const NewItem = z
  .strictObject({
    title: Title,
    queue: Id.optional().meta({
      description: "One of the policy's. By default the only one that takes the type.",
    }),
    type: ItemType.optional(),
    priority: Priority.optional(),
    dueAt: GivenInstant.optional().meta({ description: "By default from the queue's slaHours." }),
    labels: ItemLabels.optional(),
    cycleId: Id.optional().meta({ description: 'For operators.' }),
    ...raisedFlags,
    description: Description.optional(),
    requesterLabel: RequesterLabel.optional(),
    source: NewSource.optional(),
    externalRef: line(200).optional().meta({ description: "Your system's id. Unique in the project." }),
    onBehalfOf: line(254)
      .optional()
      .meta({ description: "A member's id or email. For a key with items.on_behalf." }),
  })
  .meta({ id: 'NewItem' });
export type NewItem = z.infer<typeof NewItem>;

export const ItemChanges = z
  .strictObject({
    expectedRevision: Revision,
    title: Title.optional(),
    queue: Id.optional().meta({
      description: 'Until the first submit, or once the policy has dropped its queue.',
    }),
    type: ItemType.optional(),
    priority: Priority.optional(),
    dueAt: GivenInstant.nullable().optional(),
    labels: ItemLabels.optional(),
    cycleId: Id.nullable().optional().meta({ description: 'For operators.' }),
    assigneeId: Id.nullable().optional().meta({ description: 'A member, who may then read the item.' }),
    description: Description.optional(),
    requesterLabel: RequesterLabel.nullable().optional(),
    source: NewSource.optional(),
  })
  .meta({
    id: 'ItemChanges',
    description:
      '`source.fields` and `source.documents` each replace the stored value when given. Priority, due time, labels, cycle and assignee end no round.',
  });
export type ItemChanges = z.infer<typeof ItemChanges>;

export const Override = z.strictObject({ reason: Reason }).meta({
  id: 'Override',
  description: "Needed to act in the place of the step's own audience, or to approve past a failing check.",
});
export type Override = z.infer<typeof Override>;

export const Decision = z
  .strictObject({
    decision: z.enum(['approve', 'reject', 'send_back', 'cancel', 'decline']),
    expectedRevision: Revision.meta({ description: 'The revision that the person saw.' }),
    comment: Comment.optional().meta({ description: 'Required, except to approve.' }),
    override: Override.optional(),
  })
  .meta({ id: 'Decision' });
export type Decision = z.infer<typeof Decision>;

export const Disposition = z
  .object({
    number: z.int(),
    by: Actor,
    at: Instant,
    instruction: z.string(),
    to: z.array(
      z.object({ ...NamedAudience.shape, acknowledged: z.object({ by: Actor, at: Instant }).optional() }),
    ),
  })
  .meta({
    id: 'Disposition',
    description: 'An instruction to people who may read the item, and not decide it.',
  });
export type Disposition = z.infer<typeof Disposition>;

export const ItemSummary = z
  .object({
    id: Id,
    projectId: Id,
    title: z.string(),
    number: z
      .string()
      .optional()
      .meta({ description: 'Given at the first submit in a queue.', example: 'FIN-2026-0042' }),
    queue: Id.optional(),
    type: ItemType,
    priority: Priority,
    dueAt: Instant.optional(),
    assignee: Actor.optional(),
    labels: z.array(z.string()).optional(),
    cycleId: Id.optional(),
    dependsOn: z.array(Dependency).optional(),
    workflow: AssignedWorkflow.optional(),
    agentRun: AgentRun.optional(),
    claim: Claim.optional(),
    lastError: LastError.optional(),
    flags: z.array(Flag).optional(),
    origin: EmailOrigin.optional(),
    counterparty: z.string().optional(),
    counterpartyLabel: Labels.optional().meta({ description: "Where `counterparty` is an option's id." }),
    amount: z.string().optional().meta({ description: "An exact decimal, in the project's currency." }),
    date: z.string().meta({ description: "The queue's date field, or else the day of filing." }),
    externalRef: z.string().optional(),
    parentId: Id.optional().meta({ description: 'The item whose subflow this is.' }),
    status: Status,
    phase: Phase,
    revision: Revision,
    requestedBy: Actor,
    requesterLabel: RequesterLabel.optional(),
    successor: Actor.optional().meta({ description: 'Who took the request over from a leaver.' }),
    currentStage: CurrentStage.optional(),
    awaiting: Awaiting.optional(),
    blocked: Blocked.optional(),
    failingChecks: z
      .array(Check.pick({ policyId: true, label: true, blocking: true }))
      .optional()
      .meta({ description: 'Its checks whose result is `fail`.' }),
    handoffTroubles: z
      .array(
        z.object({
          handoffId: Id,
          product: z.string(),
          kind: z.enum(['failed', 'outcome_unknown', 'difference']),
        }),
      )
      .optional()
      .meta({ description: 'Its hand-offs that need a person.' }),
    createdAt: Instant,
    updatedAt: Instant,
  })
  .meta({ id: 'ItemSummary' });
export type ItemSummary = z.infer<typeof ItemSummary>;

export const ActionRequired = z.enum([...StepKind.options, 'revise', 'handoff', 'acknowledge']).meta({
  id: 'ActionRequired',
  description:
    'The kind of the step that awaits the caller. Otherwise: to revise what was sent back, to see to a hand-off, or to acknowledge an instruction, in that order.',
});
export type ActionRequired = z.infer<typeof ActionRequired>;

const OnBehalfOf = Actor.optional().meta({
  description: 'The delegator or absentee in whose name the caller would act on the current step.',
});

export const InboxEntry = z
  .object({ ...ItemSummary.shape, actionRequired: ActionRequired, onBehalfOf: OnBehalfOf })
  .meta({ id: 'InboxEntry' });
export type InboxEntry = z.infer<typeof InboxEntry>;

export const DraftStatus = z.enum(['draft', 'review', 'approved']).meta({
  id: 'DraftStatus',
  description: '`review` during a round, and `approved` once people have passed it. Otherwise `draft`.',
});
export type DraftStatus = z.infer<typeof DraftStatus>;

export const Item = z
  .object({
    ...ItemSummary.shape,
    basisRevision: Revision.meta({ description: 'A decision that names an earlier revision is stale.' }),
    description: z.string().optional(),
    filedBy: Actor,
    authorIds: z
      .array(Id)
      .meta({ description: 'The people who asked for it or changed it. None of them approves it.' }),
    source: z.object({
      fields: Fields,
      documents: z.array(z.object({ ...DocumentRef.shape, kind: DocumentKind })),
      origin: EmailOrigin.optional(),
    }),
    readings: z.record(z.string(), z.string()).meta({
      description:
        "How the policy reads the queue's amounts, numbers, dates, booleans and options: an exact decimal, a day, `true` or `false`, an option's id. An empty or unreadable field has none.",
    }),
    draft: z.object({ ...DocumentRef.shape, status: DraftStatus }).optional(),
    runIds: z.array(Id).meta({ description: 'The latest agent runs, oldest first.' }),
    outputs: z.array(StepOutput).meta({ description: "The results of this round's work steps." }),
    checks: z.array(Check),
    requiredApprovals: z.int(),
    override: CheckOverride.optional(),
    stoppingFlags: z
      .array(Flag)
      .meta({ description: 'Those of its flags that stop every approval, signature and stamp.' }),
    flagReason: z.string().optional(),
    flagClearances: z.array(FlagClearance),
    run: Run.optional(),
    approvals: z.array(Approval),
    signatures: z.array(Signature),
    stamp: AffixedStamp.optional(),
    dispositions: z.array(Disposition),
    toAcknowledge: z
      .array(z.int())
      .optional()
      .meta({ description: 'The numbers of the dispositions that await the caller.' }),
    certificate: DocumentRef.optional().meta({
      description: 'Made a moment after its run has passed.',
    }),
    evidenceRoot: Sha256,
    allowedActions: z.array(Action),
    onBehalfOf: OnBehalfOf,
    sendBackTo: SendBackTarget.optional().meta({ description: 'Present where the caller may send it back.' }),
    forwardableTo: z
      .array(Id)
      .optional()
      .meta({ description: 'The positions that the caller may forward it to. Absent where any will do.' }),
    consentStatements: ConsentStatements.optional(),
    overrideRequired: z
      .boolean()
      .meta({ description: 'The caller can approve, sign or stamp this step only with a reason.' }),
    outOfTurn: z.boolean().meta({
      description: 'The step awaits others, and whatever the caller does in their place needs `override`.',
    }),
  })
  .meta({ id: 'Item' });
export type Item = z.infer<typeof Item>;

export const HistoryEntry = z
  .object({
    sequence: Revision,
    action: z.string(),
    at: Instant,
    actor: Actor,
    events: z.array(z.looseObject({ type: z.string() })),
    root: Sha256,
  })
  .meta({ id: 'HistoryEntry', description: 'One transition. Its sequence is the revision that it made.' });

export const NewDraft = z
  .strictObject({
    expectedRevision: Revision,
    documentId: Id,
    submit: z
      .boolean()
      .optional()
      .meta({ description: 'False pins the draft, and leaves submitting to you.' }),
  })
  .meta({ id: 'NewDraft' });

export const NewComment = z.strictObject({ text: Comment.min(1) }).meta({ id: 'NewComment' });

export const ItemComment = z
  .object({ sequence: Revision, by: Actor, at: Instant, text: z.string() })
  .meta({ id: 'ItemComment' });
export type ItemComment = z.infer<typeof ItemComment>;
