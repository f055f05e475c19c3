import { Entries } from '../../shared/ui/entries.tsx';
import { ProjectEntry } from '../admin/project-entry.tsx';
import { useDialog } from '../admin/use-dialog.ts';
import { useProject } from '../session/session.ts';
import { useShellWords } from '../shell/words.ts';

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
