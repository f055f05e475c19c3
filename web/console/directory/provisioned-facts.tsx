import type { Schemas } from 'paraf/client';
import { useFormat } from '../../shared/language/format.ts';
import { useProvisioningWords } from './provisioning-words.ts';

/** What the identity provider says of a person. */
export function ProvisionedFacts({
  person,
  nameOf,
}: {
  person: Schemas['Person'];
  nameOf(id: string): string;
}) {
  const [t, format] = [useProvisioningWords(), useFormat()];
  const { department, manager, groups, provisioned } = person;
  if (!provisioned) return null;
  const facts = [
    department && t('department', { name: department }),
    manager && t('manager', { name: nameOf(manager) }),
    groups.length > 0 && t('inGroups', { names: format.list(groups) }),
    t('provisionedAs', { name: provisioned.userName }),
  ];
  return <p className="muted">{facts.filter(Boolean).join(' · ')}</p>;
}
