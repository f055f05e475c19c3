import type { ParafClient } from 'paraf/client';
import { useState } from 'react';
import { CancelButton, Dialog } from '../../../shared/ui/dialog.tsx';
import { Checkbox, TextField } from '../../../shared/ui/fields.tsx';
import { Form } from '../../../shared/ui/form.tsx';
import { Card } from '../../../shared/ui/surfaces.tsx';
import { command } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { useCheck } from '../../policy/workflows/editor/check.ts';
import { StepsEditor } from '../../policy/workflows/editor/steps-editor.tsx';
import { DraftDrawing } from '../../policy/workflows/graph/draft-drawing.tsx';
import { useWorkflowWords } from '../../policy/workflows/steps/words.ts';
import { type Draft, emptyDraft, usePalette } from '../../policy/workflows/steps/workflow.ts';
import styles from '../../policy/workflows/steps/workflows.module.css';
import { ownSteps } from './use-start.ts';
import { useStartWords } from './words.ts';

interface OwnStepsDialogProps {
  first: Draft;
  /** Only a saved workflow can be assigned. */
  mustSave: boolean;
  onDone(next: { choice: string; own: Draft }): void;
  onClose(): void;
}

export function OwnStepsDialog({ first, mustSave, onDone, onClose }: OwnStepsDialogProps) {
  const [t, words] = [useStartWords(), useWorkflowWords()];
  const projectId = useProject().id;
  const maySave = usePalette(projectId).data?.allowedActions.includes('save_custom');
  const [opened] = useState({ ...first, name: first.name || t('ownName') });
  const [draft, setDraft] = useState(opened);
  const [saves, setSaves] = useState(mustSave);

  const check = useCheck(draft);

  // Saved here and not with the submit, so that a refused submit never saves it twice.
  async function keep(api: ParafClient) {
    if (saves) {
      const { id } = await command(api.createDefinition({ projectId, body: { ...draft, kind: 'custom' } }));
      return onDone({ choice: id, own: emptyDraft });
    }
    await api.dryRunDefinition({ projectId, body: draft });
    return onDone({ choice: ownSteps, own: draft });
  }

  return (
    <Dialog title={t('ownTitle')} size="full" onClose={onClose}>
      <div className={styles.room}>
        <div className={styles.split}>
          <Form
            submitLabel={t('continue')}
            isDisabled={draft.steps.length === 0 || check.faults.length > 0}
            hasEdits={draft !== opened}
            onSubmit={keep}
            onDone={onClose}
            buttons={<CancelButton />}
          >
            <TextField
              label={words('name')}
              name="name"
              required
              maxLength={100}
              value={draft.name}
              onChange={(name) => setDraft({ ...draft, name })}
            />
            <StepsEditor draft={draft} check={check} onChange={setDraft} />
            {maySave && (
              <Checkbox label={t('saveToo')} checked={saves} disabled={mustSave} onChange={setSaves} />
            )}
          </Form>
          <Card title={words('preview')}>
            <DraftDrawing steps={draft.steps} faulty={check.faults.map(({ stepId }) => stepId)} />
          </Card>
        </div>
      </div>
    </Dialog>
  );
}
