import type { Schemas } from 'paraf/client';
import { useFormat } from '../../../shared/language/format.ts';
import { useDepartmentName } from '../../queue/departments.ts';
import { useRouteWords } from './words.ts';

/** Those that are built in, and those that the templates ask for. */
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

/** A role of the company's own has no translation, and is called `otherwise`. */
export function useCommonRoleName(): (
  role: { id?: string; department?: string },
  otherwise?: string,
) => string | undefined {
  const [t, departmentName] = [useRouteWords(), useDepartmentName()];
  return ({ id, department }, otherwise) => {
    const role = commonRoles.find((common) => common === id);
    const name = role ? t(`role_${role}`) : otherwise;
    return name && department ? t('inDepartment', { name, department: departmentName(department) }) : name;
  };
}

export function useAudienceNames(): (audiences: Schemas['NamedAudience'][]) => string {
  const [t, format, roleName] = [useRouteWords(), useFormat(), useCommonRoleName()];
  const nameOf = (audience: Schemas['NamedAudience']) => {
    if (audience.kind === 'any_approver') return t('anyApprover');
    const name = (audience.kind === 'role' && roleName(audience, audience.id)) || audience.name;
    if (audience.isFallback) return t('openedRole', { name });
    return audience.isManager ? t('addedManager', { name }) : name;
  };
  return (audiences) => format.list(audiences.map(nameOf));
}

/** How someone came to act, where it was not simply their turn. */
export function useCapacity() {
  const t = useRouteWords();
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
