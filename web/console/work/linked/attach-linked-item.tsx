import { useState } from 'react';
import { FormDialog } from '../../../shared/ui/dialog.tsx';
import { SelectField } from '../../../shared/ui/fields.tsx';
import { command, useRead } from '../../basics/api.ts';
import { useDepartmentName } from '../../basics/values/departments.ts';
import { type ActionProps, addressOf } from '../../items/item.ts';
import { ItemPicker } from '../../items/lists/item-picker.tsx';
import { useWorkLabels } from '../labels.ts';
import { useLinkedWords } from './words.ts';

export function AttachLinkedItem({
  item,
  stepKey: givenKey = '',
  replace,
  onClose,
}: ActionProps & { stepKey?: string; replace?: boolean }) {
  const t = useLinkedWords();
  const labelOf = useWorkLabels();
  const title = replace ? t('replace') : labelOf('attach_linked_item');
  const departmentName = useDepartmentName();
  const [{ stepKey, childId }, setLink] = useState({ stepKey: givenKey, childId: '' });
  const steps = useRead('getLinkedCase', addressOf(item)).data?.plan?.steps ?? [];
  const offered = steps.filter(({ key, mayAttach }) => (mayAttach && !replace) || key === stepKey);
  const step = offered.find(({ key }) => key === stepKey) ?? offered[0];
  return (
    <FormDialog
      title={title}
      submitLabel={title}
      isDisabled={!childId}
      onClose={onClose}
      onSubmit={(api) =>
        command(api.attachLinkedItem({ ...addressOf(item), stepKey, body: { childId, replace } }))
      }
    >
      {step && (
        <>
          <SelectField
            label={t('step')}
            hint={t('attachHint', { department: departmentName(step.department) })}
            options={offered.map(({ key, title: label }) => ({ value: key, label }))}
            value={step.key}
            onChange={(key) => setLink({ stepKey: key, childId: '' })}
          />
          <ItemPicker
            item={item}
            filters={{ department: step.department }}
            name="childId"
            type="radio"
            pickedIds={[childId]}
            onChange={(itemId) => setLink({ stepKey: step.key, childId: itemId })}
          />
        </>
      )}
    </FormDialog>
  );
}
