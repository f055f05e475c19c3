import { fieldFault } from '../../contract/faults.ts';
import { DutiableDocument, type RuleOf } from '../../contract/rules.ts';
import type { Declaration } from '../../contract/stamps.ts';
import { missing, type Reading, readChoice } from '../basics/values/reading.ts';
import type { Item } from '../items/item.ts';
import { Form } from '../policy/form.ts';
import { covers, type Policy } from '../policy/policy.ts';

export type DocumentType = Declaration['documentType'];

/** The provider's codes. */
const codes: Record<DutiableDocument, DocumentType> = {
  agreement: '3',
  statement: '3',
  deed: '2',
  receipt: '4a',
  debtSettlement: '4b',
  other: '2',
};

export function stampDutyRulesOf(item: Item, policy: Policy) {
  return policy.rules.filter((rule) => rule.kind === 'stampDuty').filter((rule) => covers(rule, item));
}

/** What the item's `stampDuty` rules say that its document is. Nothing, where no rule covers it. */
export function ruledTypeOf(item: Item, policy: Policy): Reading<DocumentType> | undefined {
  if (policy.fault) return { fault: fieldFault('policy_unreadable', 'The policy cannot be read') };
  const types = new Set<DocumentType>();
  for (const rule of stampDutyRulesOf(item, policy)) {
    const kind = kindUnder(rule, new Form(item, policy));
    if ('fault' in kind)
      return {
        fault: fieldFault(
          'item_value_unusable',
          `The field ${rule.documentField} does not say what it is (${kind.fault.message})`,
        ),
      };
    types.add(codes[kind.value]);
  }
  const [type, another] = types;
  if (another)
    return {
      fault: fieldFault('item_value_unusable', "The policy's stampDuty rules disagree on what it is"),
    };
  return type && { value: type };
}

function kindUnder(
  { document, documentField = '' }: RuleOf<'stampDuty'>,
  form: Form,
): Reading<DutiableDocument> {
  const named = document ? { value: document } : (form.text(documentField) ?? missing);
  return 'fault' in named
    ? named
    : (readChoice(named.value, DutiableDocument.options) as Reading<DutiableDocument>);
}
