import { FolderOpen } from 'lucide-react';
import { Link } from 'react-router';
import { buttonClass } from '../../shared/ui/button.tsx';
import { Empty } from '../../shared/ui/states.tsx';
import { useProject } from '../basics/session/session.ts';
import { type Department, useDepartmentName } from '../basics/values/departments.ts';
import { useQueueWords } from './words.ts';

export function NoQueue({ department }: { department: Department }) {
  const [t, departmentName, { id, roles }] = [useQueueWords(), useDepartmentName(), useProject()];
  const action = roles.includes('admin') && (
    <Link to={`/projects/${id}/settings?tab=policy`} className={buttonClass()}>
      {t('openPolicy')}
    </Link>
  );
  return (
    <Empty icon={FolderOpen} title={t('noQueue', { name: departmentName(department) })} action={action}>
      {t('noQueueHint')}
    </Empty>
  );
}
