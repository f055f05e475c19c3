import { fieldFault } from '../../contract/faults.ts';
import { stampLimits } from '../../contract/limits.ts';
import type { Instant } from '../../contract/primitives.ts';
import { Declaration, type StampRequest } from '../../contract/stamps.ts';
import { faultOfIssue } from '../basics/issue-faults.ts';
import { invalidField, invalidFields } from '../basics/refusal.ts';
import { later } from '../basics/time.ts';
import { readDay } from '../basics/values/dates.ts';
import { fieldOf, isBlank } from '../basics/values/reading.ts';
import type { Item } from '../items/item.ts';
import { understood } from '../policy/form.ts';
import type { Policy } from '../policy/policy.ts';
import { type DocumentType, ruledTypeOf, stampDutyRulesOf } from './document-type.ts';

const jakartaOffset = { minutes: 7 * 60 };

/**
 * Each member comes from the request, or else the item's field, or else a default. An unreadable field is refused, and
 * never replaced by the default.
 */
export function declarationFor(item: Item, policy: Policy, request: StampRequest, now: Instant): Declaration {
  const fromItem = (name: keyof Declaration) => {
    const value = item.fields[name];
    return typeof value === 'number' ? String(value) : value;
  };
  // A field that a rule reads holds a word such as "receipt", and not the provider's code.
  const isReadByRule = stampDutyRulesOf(item, policy).some((rule) => rule.documentField === 'documentType');
  const ownType = isReadByRule || isBlank(fromItem('documentType')) ? undefined : fromItem('documentType');
  const declaration = Declaration.safeParse(
    {
      documentType: request.documentType ?? ownType ?? usualTypeOf(item, policy),
      documentNumber:
        request.documentNumber ?? fromItem('documentNumber') ?? item.externalRef ?? item.number ?? item.id,
      documentDate: request.documentDate ?? dateOfItem(item) ?? dayInJakarta(item.createdAt),
    },
    { reportInput: true },
  );
  if (declaration.success) return requireLikelyDate(declaration.data, now);
  throw invalidFields(
    declaration.error.issues.map((issue) => ({
      field: issue.path.join('.'),
      ...fieldFault(
        'item_value_unusable',
        `The item's value cannot be used (${faultOfIssue(issue).message}). Give one in this request`,
      ),
    })),
  );
}

function usualTypeOf(item: Item, policy: Policy): DocumentType {
  const ruled = ruledTypeOf(item, policy) ?? { value: '3' };
  if ('fault' in ruled)
    throw invalidField(
      'documentType',
      'item_value_unusable',
      `${ruled.fault.message}. Give one in this request`,
    );
  return ruled.value;
}

/** Refuses an unlikely date, because a declaration cannot be corrected once the stamp is bought. */
function requireLikelyDate(declaration: Declaration, now: Instant): Declaration {
  const { earliestDate, daysAhead } = stampLimits;
  const latestDate = dayInJakarta(later(now, { days: daysAhead }));
  const { documentDate } = declaration;
  if (earliestDate <= documentDate && documentDate <= latestDate) return declaration;
  throw invalidField(
    'documentDate',
    'day_out_of_range',
    { firstDay: earliestDate, lastDay: latestDate },
    `Expected a day from ${earliestDate} to ${latestDate}, not ${documentDate}`,
  );
}

function dayInJakarta(instant: Instant): string {
  return later(instant, jakartaOffset).slice(0, 10);
}

/** Reads `documentDate` as the policy's checks do. An unreadable value is given as typed, so that the schema refuses it. */
function dateOfItem({ fields }: Item): unknown {
  const typed = fieldOf(fields, 'documentDate');
  return understood(readDay(typed, 'Asia/Jakarta')) ?? typed;
}
