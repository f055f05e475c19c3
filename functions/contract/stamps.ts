import * as z from 'zod';
import { failsAs } from './faults.ts';
import { Override } from './items.ts';
import { Placement } from './placement.ts';
import { Actor, Id, Instant, line, Reason, Revision, Separator } from './primitives.ts';
import { TimeZone } from './settings.ts';
import { DocumentSeen } from './signing.ts';

export const Declaration = z
  .object({
    documentType: z.enum(['2', '3', '4a', '4b']).meta({
      description:
        '2: deeds, securities and others. 3: agreements and statements. 4a: receipts. 4b: debt settlements.',
    }),
    documentNumber: line(100),
    documentDate: z.iso.date(failsAs('not_a_date', 'Expected a date as YYYY-MM-DD')),
  })
  .meta({ id: 'Declaration', description: 'What the tax office is told about the document.' });
export type Declaration = z.infer<typeof Declaration>;

export const StampRequest = z
  .strictObject({
    expectedRevision: Revision,
    documentSha256: DocumentSeen,
    placement: Placement.optional(),
    ...Declaration.partial().shape,
    override: Override.optional(),
  })
  .meta({
    id: 'StampRequest',
    description:
      "The placement defaults to the step's. Type, number and date default to the item's fields of the same names; then the type to what the item's stampDuty rule says, or 3; the number to its externalRef, number or id; and the date to the day it was filed in Jakarta.",
  });
export type StampRequest = z.infer<typeof StampRequest>;

export const PreparedStamp = z
  .object({
    stampId: Id,
    declaration: Declaration,
    policyDocumentType: Declaration.shape.documentType.optional().meta({
      description:
        "What the item's stampDuty rule says. If the declaration differs, look again before you confirm.",
    }),
    placement: Placement,
    available: z.int().meta({ description: 'Units of quota left.' }),
    unused: z.int().meta({ description: 'Serials set aside. Confirming uses one of these, or else a unit.' }),
    serialDate: z.string().optional().meta({
      description:
        'Where confirming would use a serial that was bought for another date: that date, which the provider keeps, or `unknown`.',
    }),
    expiresAt: Instant,
  })
  .meta({ id: 'PreparedStamp' });

export const StampConfirmation = z.strictObject({ stampId: Id }).meta({ id: 'StampConfirmation' });

export const Settlement = z
  .strictObject({
    stampId: Id,
    outcome: z.enum(['release', 'write_off', 'retry', 'set_aside']).meta({
      description:
        'Outcome unknown: release if the provider charged nothing, else write_off. Stalled: retry with the same serial, set_aside a serial that is unused, for the next stamp, or write_off one that is used or unusable.',
    }),
    reason: Reason,
  })
  .meta({ id: 'Settlement' });
export type Settlement = z.infer<typeof Settlement>;

export const Balance = z
  .object({
    available: z.int(),
    reserved: z.int(),
    spent: z.int(),
    unused: z
      .int()
      .meta({ description: 'Serials that were bought and are on no document. They are used first.' }),
    unknown: z.int().meta({ description: 'Units that the provider may or may not have charged.' }),
    writtenOff: z.int(),
  })
  .meta({ id: 'Balance' });
export type Balance = z.infer<typeof Balance>;

const Account = Balance.keyof();
export type Account = z.infer<typeof Account>;

export const TopUp = z
  .strictObject({
    units: z
      .int()
      .min(-1_000_000)
      .max(1_000_000)
      .refine((units) => units !== 0, failsAs('zero', 'Expected some units'))
      .meta({ description: 'A negative number corrects an earlier top-up.' }),
    reference: line(200).meta({
      description:
        "The provider's invoice or order number. Each is recorded once, so a correction has its own.",
    }),
  })
  .meta({ id: 'TopUp' });

export const WriteOff = z
  .strictObject({ units: z.int().min(1).max(1_000_000), reason: Reason })
  .meta({ id: 'WriteOff', description: 'Available units that the provider has charged for after all.' });

export const LedgerEntry = z
  .object({
    sequence: z.int(),
    at: Instant,
    by: Actor,
    units: z.int(),
    from: Account.optional().meta({ description: 'Absent for a top-up.' }),
    to: Account,
    projectId: Id.optional(),
    itemId: Id.optional(),
    stampId: Id.optional(),
    serial: z.string().optional(),
    note: z.string().optional(),
    projectName: z.string().optional(),
    documentNumber: z.string().optional().meta({ description: 'As declared to the provider.' }),
    item: z
      .object({ title: z.string(), number: z.string().optional() })
      .optional()
      .meta({ description: 'Only for a caller who may read the item.' }),
  })
  .meta({ id: 'LedgerEntry', description: 'Units that moved from one member of the balance to another.' });
export type LedgerEntry = z.infer<typeof LedgerEntry>;

const Between = z.object({ least: z.int(), most: z.int() });
export type Between = z.infer<typeof Between>;

export const HeldStamp = z
  .object({
    stampId: Id,
    projectId: Id,
    itemId: Id,
    documentNumber: z.string(),
    state: z.enum(['unknown', 'stalled']),
    since: Instant,
    cause: z.string().optional(),
    serial: z.string().optional(),
    isStampedAtProvider: z
      .boolean()
      .optional()
      .meta({ description: 'Absent where the provider did not say.' }),
    suggestion: Settlement.shape.outcome
      .optional()
      .meta({ description: 'Absent where the figures do not decide.' }),
    explanation: z.string(),
  })
  .meta({ id: 'HeldStamp', description: 'A stamp that awaits a settlement.' });
export type HeldStamp = z.infer<typeof HeldStamp>;

const Explanation = z.object({
  code: z.enum([
    'charged_unrecorded',
    'provider_has_more',
    'provider_has_fewer',
    'stray_serials',
    'unused_serials_gone',
    'under_way',
    'outcome_unknown',
    'written_off',
    'ledger_moved',
  ]),
  count: z.number().optional().meta({ description: 'How many units, serials or stamps.' }),
  message: z.string().meta({ description: 'With its likely cause and its remedy, in English.' }),
});
export type Explanation = z.infer<typeof Explanation>;

export const Reconciliation = z
  .object({
    at: Instant,
    result: z.enum(['agrees', 'differs', 'moving']).meta({
      description:
        "agrees: the provider's figures are within those expected. moving: the ledger changed while the provider was asked, so ask again.",
    }),
    ledger: Balance,
    provider: z.object({
      balance: z.number().meta({ description: "Units not yet sold: Peruri's saldo." }),
      unstamped: z.number().meta({ description: "Serials sold and on no document: Peruri's notstamp." }),
    }),
    expected: z
      .object({ balance: Between, unstamped: Between })
      .meta({ description: "What the ledger allows the provider's figures to be." }),
    explanations: z.array(Explanation),
    held: z.array(HeldStamp),
  })
  .meta({ id: 'Reconciliation' });
export type Reconciliation = z.infer<typeof Reconciliation>;

const DayOfMonth = z.coerce.number().int().min(1).max(31);

export const StampReportQuery = z.strictObject({
  month: z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/, failsAs('not_a_month')),
  projectId: Id.optional().meta({ description: 'By default, every project.' }),
  rows: z
    .enum(['stamps', 'projects'])
    .default('stamps')
    .meta({ description: 'A row for each stamp, or one with the totals of each project.' }),
  timeZone: TimeZone.default('Asia/Jakarta'),
  separator: Separator,
  firstDay: DayOfMonth.default(1).meta({
    description: 'With lastDay, splits a month that is too large for one file.',
  }),
  lastDay: DayOfMonth.default(31),
});
export type StampReportQuery = z.infer<typeof StampReportQuery>;
