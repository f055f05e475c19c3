import type { Schemas } from 'paraf/client';
import { useStatusWords } from '../../shared/language/status-words.ts';
import { Badge } from '../../shared/ui/tones.tsx';
import { statuses, statusTones } from '../items/lists/statuses.ts';

interface StatusCountsProps {
  page: Schemas['ItemPage'];
  /** The list's own filter, which the API's counts leave out. */
  status?: string;
}

/** The whole list by status, and not only the pages that have been loaded. */
export function StatusCounts({ page: { counts = {}, isExact }, status }: StatusCountsProps) {
  const statusName = useStatusWords();
  return statuses
    .filter((one) => counts[one] && (status?.split(',').includes(one) ?? true))
    .map((one) => (
      <Badge key={one} tone={statusTones[one]}>
        {`${statusName(one)} ${counts[one]}${isExact ? '' : '+'}`}
      </Badge>
    ));
}
