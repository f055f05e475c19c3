import { Entries } from '../../shared/ui/entries.tsx';
import { useProject } from '../basics/session/session.ts';
import { useShellWords } from '../basics/shell-words.ts';
import { useDialog } from '../basics/ui/use-dialog.ts';
import { ProjectEntry } from './project-entry.tsx';

export function ProjectSettings() {
  const dialogs = useDialog();
  return (
    <>
      <Entries label={useShellWords()('project')}>
        <ProjectEntry project={useProject()} dialogs={dialogs} />
      </Entries>
      {dialogs.dialog}
    </>
  );
}
