import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ParafRefusal } from 'paraf/client';
import type { FieldError } from '../../../../shared/faults/fault-text.ts';
import { usePaused } from '../../../../shared/use-paused.ts';
import { api } from '../../../basics/api.ts';
import { useProject } from '../../../basics/session/session.ts';
import type { Draft, Step } from '../steps/workflow.ts';

export interface Fault extends FieldError {
  stepId: string;
  /** The step's own member, such as `edges` for `edges[0].to`. */
  member: string;
  /** The fault's full path in the step, such as `when[1].field`. */
  path: string;
}

export interface Check {
  faults: Fault[];
  /** Why the steps could not be checked. */
  error: unknown;
  /** The API found no fault in the steps as they are shown. */
  isSound: boolean;
}

/** Asks the API whenever typing pauses. A fault follows its step when that is moved. */
export function useCheck({ steps: typed }: Draft, definitionId?: string): Check {
  const projectId = useProject().id;
  const steps = usePaused(typed);

  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['dryRunDefinition', projectId, definitionId, steps],
    queryFn: () => faultsOf(projectId, definitionId, steps),
    enabled: steps.length > 0,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const faults = (data ?? []).filter(({ stepId }) => typed.some(({ id }) => id === stepId));
  const isSound = steps === typed && steps.length > 0 && !isPlaceholderData && data?.length === 0;
  return { faults, error, isSound };
}

async function faultsOf(projectId: string, id: string | undefined, steps: Step[]): Promise<Fault[]> {
  try {
    // Send a placeholder name: the real one may still be empty, and that fault would hide the steps' faults.
    await api.dryRunDefinition({ projectId, body: { id, name: 'Draft', steps } });
    return [];
  } catch (error) {
    const errors = (error instanceof ParafRefusal && error.problem.errors) || [];
    const faults = errors.flatMap((fault) => {
      const [, index, member = 'audiences'] = /^steps\[(\d+)\](?:\.(\w+))?/.exec(fault.field) ?? [];
      const stepId = steps[Number(index)]?.id;
      return stepId
        ? [
            {
              ...fault,
              stepId,
              path: fault.field.replace(/^steps\[\d+\]\.?/, ''),
              member: member.replace('approverPositionIds', 'audiences'),
            },
          ]
        : [];
    });
    if (faults.length === 0) throw error;
    return faults;
  }
}
