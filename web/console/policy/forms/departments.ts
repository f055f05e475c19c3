import type { Schemas } from 'paraf/client';
import type { Choice } from '../../../shared/ui/fields.tsx';
import { useAll, useRead } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { useDepartmentName } from '../../basics/values/departments.ts';
import { useValueWords } from '../../basics/values/values.ts';

/** What a form's department fields offer. */
export interface DepartmentOffer {
  /** The requester's departments. */
  own: string[];
  /** The ids of the fields that accept only the requester's departments. */
  ownOnly: string[];
  /** The departments that the policy assigns to anyone. */
  listed: string[];
}

export function offerIn(
  { listed, ownOnly }: Schemas['DepartmentChoices'],
  { queue, type = 'request' }: { queue?: string; type?: Schemas['ItemType'] },
  own: string[],
): DepartmentOffer {
  const bound = ownOnly.filter((one) => one.queue === queue && one.types.includes(type));
  return { own, listed, ownOnly: own.length > 0 ? bound.map(({ field }) => field) : [] };
}

/**
 * When editing a colleague's request, offer every department: the policy may give them more than the list of
 * members shows.
 */
export function useRequesterOffer(
  { departmentChoices, viewer }: Schemas['QueueConfig'],
  place: Parameters<typeof offerIn>[1],
  requesterId = viewer.principal,
): DepartmentOffer {
  const isOwn = requesterId === viewer.principal;
  const { data: members } = useAll('listMembers', { projectId: useProject().id }, { enabled: !isOwn });
  if (isOwn) return offerIn(departmentChoices, place, viewer.departments);
  const own = members?.find(({ personId }) => personId === requesterId)?.departments ?? [];
  return { own, ownOnly: [], listed: departmentChoices.listed };
}

/** The requester's own first, then those that colleagues are in, then the other standard ones. */
export function useDepartmentChoices(fieldId: string, offer?: DepartmentOffer): Choice[] {
  const [t, nameOf] = [useValueWords(), useDepartmentName()];
  const projectId = useProject().id;
  const { data: config } = useRead('getConfig', { projectId });
  const { own = [], ownOnly = [], listed = config?.departmentChoices.listed ?? [] } = offer ?? {};
  const isOwnOnly = ownOnly.includes(fieldId);
  const { data: members = [] } = useAll('listMembers', { projectId }, { enabled: !isOwnOnly });
  const choicesOf = (ids: string[], group?: string) =>
    [...new Set(ids)].map((value) => ({ value, label: nameOf(value), group }));
  if (isOwnOnly) return choicesOf(own);

  const inUse = [...own, ...members.flatMap(({ departments }) => departments), ...listed];
  // Where members are in "営業", the standard `sales` would be a second entry of that name with nobody in it.
  const labelsInUse = new Set(inUse.map((id) => nameOf(id).toLowerCase()));
  const standard = config?.departments.filter((id) => !labelsInUse.has(nameOf(id).toLowerCase())) ?? [];
  const others = [...inUse, ...standard].filter((id) => !own.includes(id));
  if (own.length === 0) return choicesOf(others);
  return [...choicesOf(own, t('ownDepartments')), ...choicesOf(others, t('otherDepartments'))];
}
