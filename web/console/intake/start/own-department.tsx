import { ParafRefusal } from 'paraf/client';
import { useState } from 'react';
import { useCommand } from '../../../shared/commands/use-command.ts';
import { useRefusalWords } from '../../../shared/refusals/words.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Problem } from '../../../shared/ui/problem.tsx';
import { toast } from '../../../shared/ui/toasts.tsx';
import { command } from '../../basics/api.ts';
import { useActionDialog } from '../../items/dialogs/action-dialog.tsx';
import { addressOf, type PanelProps } from '../../items/item.ts';
import { FieldInputs } from '../../policy/forms/field-inputs.tsx';
import { useQueueOf } from '../../policy/forms/queue-of.ts';
import { BecomesAuthor } from '../becomes-author.tsx';
import { useStartWords } from './words.ts';

const prefix = 'source.fields.';

interface WrongDepartment {
  fieldId: string;
  /** The requester's departments. */
  own: string[];
}

export function wrongDepartmentIn(error: unknown): WrongDepartment | undefined {
  if (!(error instanceof ParafRefusal) || error.code !== 'wrong_department') return undefined;
  const { errors: [fault] = [], details: { departments } = {} } = error.problem;
  if (!fault || !Array.isArray(departments)) return undefined;
  return { fieldId: fault.field.slice(prefix.length), own: departments.map(String) };
}

/** The field that the API refused, to be corrected on the spot. */
export function OwnDepartment({ item, fieldId, own }: PanelProps & WrongDepartment) {
  const [t, messageOf] = [useStartWords(), useRefusalWords()];
  const { lookAgain } = useActionDialog();
  const declared = useQueueOf(item).fields.find(({ id }) => id === fieldId);
  const [fields, setFields] = useState(item.source.fields);
  const isChanged = fields[fieldId] !== item.source.fields[fieldId];
  const body = { expectedRevision: item.revision, source: { fields } };
  const saving = useCommand(async (api, changes: typeof body) => {
    await command(api.updateItem({ ...addressOf(item), body: changes }));
    toast(t('departmentSaved'));
    await lookAgain();
  });

  return (
    <>
      <FieldInputs
        fields={[{ ...declared, id: fieldId, type: 'department', required: true }]}
        prefix={prefix}
        departments={{ own, ownOnly: [fieldId], listed: [] }}
        errors={new Map(isChanged ? [] : [[prefix + fieldId, messageOf('wrong_department')]])}
        values={fields}
        onChange={setFields}
      />
      <BecomesAuthor item={item} />
      <div>
        <Button isDisabled={!isChanged} isPending={saving.isPending} onPress={() => saving.press(body)}>
          {t('saveDepartment')}
        </Button>
      </div>
      <Problem error={saving.error} />
    </>
  );
}
