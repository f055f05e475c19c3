import { Link } from 'react-router';
import { buttonClass } from '../../../shared/ui/button.tsx';
import { useProject } from '../../basics/session/session.ts';
import { useQuickWords } from './quick-words.ts';
import { kindIcons, type Palette, usePalette } from './steps/workflow.ts';

const stepKinds = { signatures: 'sign', stamp: 'meterai' } as const;
export type QuickKind = keyof typeof stepKinds;

export function mayAskFor(kind: QuickKind, palette: Palette | undefined): boolean {
  return Boolean(palette?.allowedActions.includes('start') && palette.stepKinds.includes(stepKinds[kind]));
}

/** Links to the signature request and the stamp request, which need no workflow. */
export function QuickLinks() {
  const t = useQuickWords();
  const projectId = useProject().id;
  const palette = usePalette(projectId).data;
  return (['signatures', 'stamp'] as const)
    .filter((kind) => mayAskFor(kind, palette))
    .map((kind) => {
      const Icon = kindIcons[stepKinds[kind]];
      return (
        <Link key={kind} to={`/projects/${projectId}/new/${kind}`} className={buttonClass()}>
          <Icon size={16} aria-hidden />
          {t(kind)}
        </Link>
      );
    });
}
