import { Checkbox, FieldFault, FieldGroup, TextField } from '../../../shared/ui/fields.tsx';
import { useDialogDraft } from '../../items/dialogs/action-dialog.tsx';
import { ItemDialog } from '../../items/dialogs/item-dialog.tsx';
import { type ActionProps, addressOf } from '../../items/item.ts';
import { useQueueOf } from '../../policy/forms/queue-of.ts';
import { useWorkLabels } from '../labels.ts';
import { useHandoffWords } from './words.ts';

export function OpenHandoff({ item, onClose }: ActionProps) {
  const t = useHandoffWords();
  const title = useWorkLabels()('open_handoff');
  const { labelOf: fieldName, show } = useQueueOf(item);
  const [product, setProduct] = useDialogDraft('handoff.product', '');
  const [object, setObject] = useDialogDraft('handoff.object', '');
  const [fields, setFields] = useDialogDraft<string[]>('handoff.fields', []);
  const filled = Object.entries(item.source.fields).filter(([id, value]) => show(id, value).trim());
  const body = { expectedRevision: item.revision, product, object, fields };
  return (
    <ItemDialog
      item={item}
      title={title}
      done={t('opened')}
      isDisabled={filled.length > 0 && fields.length === 0}
      onClose={onClose}
      send={(api) => api.openHandoff({ ...addressOf(item), body })}
    >
      <p>{t('openHint')}</p>
      <div className="columns">
        <TextField
          label={t('product')}
          name="product"
          hint={t('nameHint', { example: 'erp' })}
          required
          value={product}
          onChange={setProduct}
        />
        <TextField
          label={t('object')}
          name="object"
          hint={t('nameHint', { example: 'invoice' })}
          required
          value={object}
          onChange={setObject}
        />
      </div>
      {filled.length > 0 && (
        <FieldGroup label={t('values')} name="fields">
          {filled.map(([id, value]) => (
            <Checkbox
              key={id}
              label={fieldName(id)}
              hint={show(id, value)}
              checked={fields.includes(id)}
              onChange={(isChecked) =>
                setFields(isChecked ? [...fields, id] : fields.filter((one) => one !== id))
              }
            />
          ))}
          {fields.map((id, index) => (
            <FieldFault key={id} label={fieldName(id)} name={`fields[${index}]`} isLabelShown />
          ))}
        </FieldGroup>
      )}
    </ItemDialog>
  );
}
