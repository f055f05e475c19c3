import { PolicyFile } from '../../../contract/policy-file.ts';
import { interpreted } from '../../../contract/primitives.ts';
import { faultOfIssue } from '../../basics/issue-faults.ts';
import { nameOfPath } from '../../basics/refusal.ts';
import { localeInForce, type OwnLocale } from '../../directory/locale.ts';
import type { Policy, StoredPolicy } from '../policy.ts';
import { faultsOfPolicy } from './policy-faults.ts';

export function openPolicy({ content, ...stored }: StoredPolicy, project: OwnLocale = {}): Policy {
  const parsed = PolicyFile.safeParse(content, { ...interpreted, reportInput: true });
  const file = parsed.data ?? PolicyFile.parse({});
  const [issue] = parsed.error?.issues ?? [];
  const [fault] = issue ? [{ path: issue.path, ...faultOfIssue(issue) }] : faultsOfPolicy(file, stored);
  if (!fault) return { ...file, ...stored, ...localeInForce(project, file, stored) };
  return {
    ...PolicyFile.parse({}),
    ...stored,
    ...localeInForce(project, {}, stored),
    fault: `${nameOfPath(fault.path, 'policy')}: ${fault.message}`,
  };
}
