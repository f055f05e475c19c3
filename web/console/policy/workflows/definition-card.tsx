import { Archive, ArchiveRestore, Copy, Ellipsis, Lock, Pencil, Trash2, Users } from 'lucide-react';
import { Link, useNavigate } from 'react-router';
import { useCommand } from '../../../shared/commands/use-command.ts';
import { IconButton } from '../../../shared/ui/button.tsx';
import { Menu, type MenuEntry } from '../../../shared/ui/menu.tsx';
import { Problem } from '../../../shared/ui/problem.tsx';
import { Card } from '../../../shared/ui/surfaces.tsx';
import { Ago } from '../../../shared/ui/time.tsx';
import { toast } from '../../../shared/ui/toasts.tsx';
import { Badge } from '../../../shared/ui/tones.tsx';
import { command } from '../../basics/api.ts';
import { Confirm } from '../../basics/ui/confirm.tsx';
import { useCorrectionWords } from '../../basics/ui/correction-words.ts';
import { useDialog } from '../../basics/ui/use-dialog.ts';
import { useWhoText } from './steps/describing.ts';
import { useWorkflowWords } from './steps/words.ts';
import { type Definition, kindIcons, type Palette, pathOfDefinition, usePalette } from './steps/workflow.ts';
import styles from './steps/workflows.module.css';

const stepsShown = 5;

const changes = {
  share: { icon: Users, body: { visibility: 'public' } },
  unshare: { icon: Lock, body: { visibility: 'private' } },
  archive: { icon: Archive, body: { archived: true } },
  restore: { icon: ArchiveRestore, body: { archived: false } },
} as const;

/** A copy of a template is itself a template, if the person may save templates. */
export function pathOfCopy({ id, projectId, kind }: Definition, palette?: Palette): string | undefined {
  const path = `/projects/${projectId}/workflows/new?copy=${id}`;
  if (kind === 'template' && palette?.allowedActions.includes('save_template'))
    return `${path}&kind=template`;
  return palette?.allowedActions.includes('save_custom') ? path : undefined;
}

export function DefinitionCard({ definition }: { definition: Definition }) {
  const t = useWorkflowWords();
  const navigate = useNavigate();
  const corrections = useCorrectionWords();
  const { dialog, open, close } = useDialog();
  const whoOf = useWhoText();
  const { id: definitionId, projectId, name, steps, version, savedBy, savedAt } = definition;
  const copyPath = pathOfCopy(definition, usePalette(projectId).data);
  const change = useCommand(async (api, action: keyof typeof changes) => {
    await command(api.updateDefinition({ projectId, definitionId, body: changes[action].body }));
    toast(t(`${action}Done`));
  });
  const entries = definition.allowedActions.flatMap((action): MenuEntry[] => {
    if (action === 'start' || action === 'delete') return [];
    return action === 'revise'
      ? [{ label: t(action), icon: Pencil, onAction: () => navigate(pathOfDefinition(definition)) }]
      : [{ label: t(action), icon: changes[action].icon, onAction: () => change.press(action) }];
  });
  if (copyPath) entries.push({ label: t('copy'), icon: Copy, onAction: () => navigate(copyPath) });
  const deletion = (
    <Confirm
      label={corrections('delete')}
      subject={name}
      consequence={corrections('deleteUnused')}
      work={(api) => api.deleteDefinition({ projectId, definitionId })}
      onClose={close}
    />
  );
  if (definition.allowedActions.includes('delete'))
    entries.push({ label: corrections('delete'), icon: Trash2, onAction: () => open(deletion) });

  return (
    <Card>
      <div>
        <div className={styles.heading}>
          <h2>
            <Link to={pathOfDefinition(definition)}>{name}</Link>
          </h2>
          <VisibilityBadge definition={definition} />
          {entries.length > 0 && (
            <Menu entries={entries}>
              <IconButton icon={Ellipsis} label={t('actionsFor', { name })} />
            </Menu>
          )}
        </div>
        <p className="muted">
          {t('version', { version, name: savedBy.name })} · <Ago instant={savedAt} />
        </p>
      </div>
      <ol className={`${styles.outline} stack tight`}>
        {steps.slice(0, stepsShown).map((step) => {
          const [Icon, who] = [kindIcons[step.kind], whoOf(step)];
          return (
            <li key={step.id}>
              <Icon size={16} aria-hidden />
              <span>
                {step.name} {who && <span className="muted">· {who}</span>}
              </span>
            </li>
          );
        })}
        {steps.length > stepsShown && (
          <li className="muted">{t('moreSteps', { count: steps.length - stepsShown })}</li>
        )}
      </ol>
      {definition.allowedActions.includes('start') && (
        <Link to={`/projects/${projectId}/new?workflow=${definitionId}`} aria-label={t('useNamed', { name })}>
          {t('use')}
        </Link>
      )}
      <Problem error={change.error} />
      {dialog}
    </Card>
  );
}

function VisibilityBadge({ definition }: { definition: Definition }) {
  const t = useWorkflowWords();
  if (definition.archivedAt)
    return <Badge tone="warn">{t(definition.archivedByAdmin ? 'archivedByAdmin' : 'archived')}</Badge>;
  if (definition.kind === 'template') return null;
  return definition.visibility === 'public' ? (
    <Badge tone="info" icon={Users}>
      {t('shared')}
    </Badge>
  ) : (
    <Badge icon={Lock}>{t('private')}</Badge>
  );
}
