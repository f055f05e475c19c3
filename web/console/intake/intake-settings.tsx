import type { ParafClient, Schemas } from 'paraf/client';
import { Checkbox, FieldGroup, TextField } from '../../shared/ui/fields.tsx';
import { Form } from '../../shared/ui/form.tsx';
import { Loaded } from '../../shared/ui/states.tsx';
import { Card } from '../../shared/ui/surfaces.tsx';
import { toast } from '../../shared/ui/toasts.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { command, useRead } from '../basics/api.ts';
import { useProject } from '../basics/session/session.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { Lead } from '../basics/ui/sections.tsx';
import { useTyped } from '../basics/ui/use-typed.ts';
import { WholeNumberField, wholeNumberOf } from '../basics/ui/whole-number-field.tsx';
import { useIntakeWords } from './intake-settings-words.ts';

const promotions = ['cycle', 'label', 'form', 'manual'] as const;
const modes = ['automatic', 'released'] as const;

export function Intake({ mayEdit }: { mayEdit: boolean }) {
  const intake = useRead('getIntake', { projectId: useProject().id });
  return (
    <>
      <Lead text={useIntakeWords()('lead')} />
      <Loaded query={intake}>{(stored) => <Rules stored={stored} mayEdit={mayEdit} />}</Loaded>
    </>
  );
}

function Rules({
  stored: { promotion, dispatch },
  mayEdit,
}: {
  stored: Schemas['IntakeSettings'];
  mayEdit: boolean;
}) {
  const [t, admin, common] = [useIntakeWords(), useAdminWords(), useCommonWords()];
  const projectId = useProject().id;
  const { typed, change, bind } = useTyped({
    on: promotion.on,
    label: promotion.on === 'label' ? promotion.label : '',
    mode: dispatch.mode,
    maxInProgress: String(dispatch.maxInProgress ?? ''),
  });

  async function save(api: ParafClient) {
    const { on, label, mode, maxInProgress } = typed;
    const body = {
      promotion: on === 'label' ? { on, label } : { on },
      dispatch: { mode, maxInProgress: wholeNumberOf(maxInProgress) },
    };
    await command(api.setIntake({ projectId, body }));
    toast(admin('saved'));
  }

  const fields = (
    <fieldset className="stack" disabled={!mayEdit}>
      <Card>
        <FieldGroup label={t('promotion')} name="promotion">
          {promotions.map((on) => (
            <Checkbox
              key={on}
              type="radio"
              name="on"
              label={t(on)}
              checked={typed.on === on}
              onChange={() => change({ on })}
            />
          ))}
        </FieldGroup>
        {typed.on === 'label' && (
          <TextField
            label={t('labelName')}
            required
            maxLength={50}
            {...bind('label')}
            name="promotion.label"
          />
        )}
      </Card>
      <Card>
        <FieldGroup label={t('dispatch')} name="dispatch">
          {modes.map((mode) => (
            <Checkbox
              key={mode}
              type="radio"
              name="mode"
              label={t(mode)}
              checked={typed.mode === mode}
              onChange={() => change({ mode })}
            />
          ))}
        </FieldGroup>
        <WholeNumberField
          label={t('limit')}
          hint={t('limitHint')}
          isOptional
          {...bind('maxInProgress')}
          name="dispatch.maxInProgress"
        />
      </Card>
    </fieldset>
  );
  if (!mayEdit) return fields;
  return (
    <Form submitLabel={common('save')} onSubmit={save}>
      {fields}
    </Form>
  );
}
