import { DecisionResults, Decisions } from '../../../functions/contract/decisions.ts';
import { EmailIntake, EmailIntakeResult } from '../../../functions/contract/email-intake.ts';
import { NewFlagClearance } from '../../../functions/contract/flags.ts';
import { ItemComment, ItemSummary, NewComment, NewDraft } from '../../../functions/contract/items.ts';
import { ItemPage, Stats } from '../../../functions/contract/lists.ts';
import { DelegationWithdrawal, NewDelegation } from '../../../functions/contract/passing-on.ts';
import {
  NewPolicy,
  NewTrial,
  PolicyTemplate,
  PolicyVersion,
  QueueConfig,
  SavedPolicy,
  Trial,
} from '../../../functions/contract/policies.ts';
import { QueueDepartment } from '../../../functions/contract/queues.ts';
import { example } from './example.ts';
import { filed, submitted } from './item-states.ts';
import { accountant, administrator, at, documentId, hashOf, idOf, itemId, manager } from './story.ts';

const text = `queues:
  - { id: contracts, types: [document], numberPrefix: KTR }
rules:
  - { id: counterparty, kind: required, fields: [counterparty] }
`;
const version = { version: 1, digest: hashOf(text), text, savedBy: administrator, savedAt: at('01:30') };
const summary = ItemSummary.parse(submitted);
const origin = {
  kind: 'email',
  connector: 'gmail',
  messageId: '18c4f2a9b7d3e610',
  from: 'siti@example.com',
} as const;
const remark = 'Is the fee before tax?';

const pace = {
  overdue: 1,
  blocked: 0,
  stageOverdue: 1,
  stages: [{ routeId: 'vendor-contract', stageId: 'manager', waiting: 3, overdue: 1, escalated: 0 }],
  timeToApprove: { windowDays: 30, count: 9, medianHours: 20.5, p90Hours: 71.25 },
};

export const workQueueExamples = [
  example(PolicyTemplate, {
    id: 'business-procurement',
    name: { en: 'Procurement', ja: '購買' },
    currency: 'JPY',
    text: 'version: 1\n…',
  }),
  example(NewPolicy, { text, expectedVersion: 0 }),
  example(PolicyVersion, version),
  example(SavedPolicy, {
    ...version,
    warnings: [],
    impact: { checked: 3, failing: 1, checkIds: ['npwp'], isExact: true },
  }),
  example(NewTrial, { item: { source: { fields: { amount: 48_000_000 } } } }),
  example(Trial, {
    valid: true,
    digest: version.digest,
    errors: [],
    warnings: [],
    item: {
      queue: 'contracts',
      type: 'document',
      checks: [
        {
          policyId: 'counterparty',
          label: { en: 'Required fields' },
          result: 'fail',
          blocking: true,
          message: 'Missing: counterparty.',
          evidence: { missing: ['counterparty'] },
          policyDigest: version.digest,
        },
      ],
      route: {
        stages: [
          {
            id: 'policy_approval',
            name: 'Approval',
            kind: 'approve',
            audiences: [{ kind: 'any_approver' }],
            minApprovals: 1,
          },
        ],
        skipped: [],
        requiredApprovals: 1,
      },
    },
  }),
  example(QueueConfig, {
    policy: { version: 1, digest: version.digest, source: 'upload' },
    rebuild: { state: 'running', phase: 'items', done: 150, total: 412, heldRuleIds: [], failedItemIds: [] },
    currency: 'IDR',
    language: 'id',
    timezone: 'Asia/Jakarta',
    calendar: { holidays: 'none', weekend: ['sat', 'sun'], closed: [], open: [] },
    separationOfDuties: true,
    departments: QueueDepartment.options,
    departmentChoices: { listed: [], ownOnly: [] },
    tiers: ['internal'],
    queues: [{ id: 'contracts', types: ['document'], numberPrefix: 'KTR' }],
    rules: [{ id: 'counterparty', kind: 'required', fields: ['counterparty'] }],
    routes: [],
    access: { fallback: 'none', memberCount: 0 },
    viewer: {
      principal: manager.id,
      privileged: false,
      seesAllItems: false,
      roles: ['approver'],
      departments: ['sales'],
      listed: false,
    },
  }),
  example(ItemPage, { entries: [summary], total: 1, counts: { awaiting_review: 1 }, isExact: true }),
  example(Stats, {
    scope: 'all',
    isExact: true,
    total: 12,
    byStatus: { awaiting_review: 3, done: 9 },
    byQueue: { contracts: 12 },
    ...pace,
    queues: [{ queue: 'contracts', byStatus: { awaiting_review: 3, done: 9 }, ...pace }],
  }),
  example(EmailIntake, {
    title: filed.title,
    type: 'document',
    summary: 'The vendor sends the agreement for signature.',
    source: origin,
    uploads: [{ uploadId: idOf('upl') }],
  }),
  example(EmailIntakeResult, {
    item: { ...filed, origin, source: { ...filed.source, origin } },
    created: true,
  }),
  example(NewDraft, { expectedRevision: 1, documentId }),
  example(NewComment, { text: remark }),
  example(ItemComment, { sequence: 4, by: manager, at: at('02:40'), text: remark }),
  example(NewFlagClearance, {
    flag: 'suspected_fraud',
    reason: 'The vendor confirmed the account by phone.',
  }),
  example(NewDelegation, { to: accountant.id, reason: 'On leave', expiresAt: at('09:00', 28) }),
  example(DelegationWithdrawal, { reason: 'Back early' }),
  example(Decisions, { decisions: [{ itemId, decision: 'approve', expectedRevision: 3 }] }),
  example(DecisionResults, { results: [{ itemId, item: summary }] }),
];
