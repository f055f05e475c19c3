import type { Schemas } from 'paraf/client';
import { useFormat } from '../../shared/language/format.ts';
import { useDepartmentName } from '../basics/values/departments.ts';
import { useAudienceWords } from './audience-words.ts';

/** The roles that have translations: the built-in ones, and those that the templates use. */
const commonRoles = [
  'approver',
  'operator',
  'admin',
  'auditor',
  'finance',
  'director',
  'legal',
  'hr',
  'general-affairs',
  'procurement',
] as const;

/** A role that the company made up has no translation, so `otherwise` is returned as its name. */
export function useCommonRoleName(): (
  role: { id?: string; department?: string },
  otherwise?: string,
) => string | undefined {
  const [t, departmentName] = [useAudienceWords(), useDepartmentName()];
  return ({ id, department }, otherwise) => {
    const role = commonRoles.find((common) => common === id);
    const name = role ? t(`role_${role}`) : otherwise;
    return name && department ? t('inDepartment', { name, department: departmentName(department) }) : name;
  };
}

export function useAudienceNames(): (audiences: Schemas['NamedAudience'][]) => string {
  const [t, format, roleName] = [useAudienceWords(), useFormat(), useCommonRoleName()];
  const nameOf = (audience: Schemas['NamedAudience']) => {
    if (audience.kind === 'any_approver') return t('anyApprover');
    const name = (audience.kind === 'role' && roleName(audience, audience.id)) || audience.name;
    if (audience.isFallback) return t('openedRole', { name });
    return audience.isManager ? t('addedManager', { name }) : name;
  };
  return (audiences) => format.list(audiences.map(nameOf));
}

/** Says in what capacity someone acted, such as on behalf of another or by override. Undefined for an ordinary turn. */
export function useCapacity() {
  const t = useAudienceWords();
  return ({
    via,
    onBehalfOf,
    isFallback,
    handedOn,
  }: Partial<Pick<Schemas['Approval'], 'via' | 'onBehalfOf' | 'isFallback' | 'handedOn'>>):
    | string
    | undefined => {
    const ways = [
      onBehalfOf && t('onBehalf', { name: onBehalfOf.name }),
      (via === 'override' || via === 'escalation' || via === 'raised') && t(via),
      isFallback && t('byFallback'),
      handedOn && t('handedOnBy', { name: handedOn.by }),
    ];
    return ways.filter(Boolean).join(' · ') || undefined;
  };
}
