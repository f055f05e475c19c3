import { type ComponentProps, type ReactNode, useId } from 'react';
import { useBrowserCheck } from '../faults/browser-checks.ts';
import { placeFor, useRefusedText } from '../faults/places.ts';
import styles from './fields.module.css';
import { useCommonWords } from './words.ts';

interface Labelled {
  label: string;
  /** As the API spells it, so that the field shows its own faults. */
  name?: string;
  value?: unknown;
  hint?: ReactNode;
  error?: string;
  /** Says so beside the label. */
  isOptional?: boolean;
  isLabelHidden?: boolean;
}

type Native<Tag extends 'input' | 'textarea' | 'select', Value = string> = Labelled &
  Omit<ComponentProps<Tag>, 'onChange' | 'className' | 'children'> & { onChange?(value: Value): void };

interface InputAttributes {
  id: string;
  name?: string;
  className?: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
  onInvalid: ReturnType<typeof useBrowserCheck>['onInvalid'];
}

function useField<Props extends Labelled>({
  label,
  name,
  hint,
  error,
  isOptional,
  isLabelHidden,
  ...rest
}: Props) {
  const id = useId();
  const t = useCommonWords();
  const refused = useRefusedText(name);
  const { text: stopped, onInvalid } = useBrowserCheck(rest.value);
  const fault = error ?? stopped ?? refused;
  const attributes: InputAttributes = {
    id,
    name,
    className: styles.control,
    'aria-invalid': Boolean(fault),
    'aria-describedby': `${id}-about`,
    onInvalid,
  };
  const frame = (control: ReactNode) => (
    <div className={styles.field} {...placeFor(name, label)}>
      <label htmlFor={id} className={isLabelHidden ? 'unseen' : styles.label}>
        {label}
        {isOptional && <span>{t('optional')}</span>}
      </label>
      {control}
      <div id={`${id}-about`} hidden={!hint && !fault}>
        {hint && <p className="muted">{hint}</p>}
        {fault && <p className={styles.error}>{fault}</p>}
      </div>
    </div>
  );
  return { frame, props: { ...rest, ...attributes } };
}

export function TextField({ onChange, ...field }: Native<'input'>) {
  const { frame, props } = useField(field);
  return frame(<input {...props} onChange={(event) => onChange?.(event.target.value)} />);
}

export function TextArea({ onChange, ...field }: Native<'textarea'>) {
  const { frame, props } = useField(field);
  return frame(<textarea rows={3} {...props} onChange={(event) => onChange?.(event.target.value)} />);
}

export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
  /** The heading that it is listed under. */
  group?: string;
}

/** Without a choice whose value is '', an empty value shows a prompt to choose. */
export function SelectField<Value extends string>({
  options,
  onChange,
  ...field
}: Native<'select', Value> & { options: Choice<Value>[] }) {
  const { frame, props } = useField(field);
  const t = useCommonWords();
  const needsPrompt = field.value === '' && options.every(({ value }) => value !== '');
  const optionsIn = (heading: string | undefined) =>
    options
      .filter(({ group }) => group === heading)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  return frame(
    <select {...props} onChange={(event) => onChange?.(event.target.value as Value)}>
      {needsPrompt && <option value="">{t('choose')}</option>}
      {[...new Set(options.map(({ group }) => group))].map((group) =>
        group ? (
          <optgroup key={group} label={group}>
            {optionsIn(group)}
          </optgroup>
        ) : (
          optionsIn(group)
        ),
      )}
    </select>,
  );
}

type CheckProps = Omit<ComponentProps<'input'>, 'onChange' | 'type'> & {
  label: ReactNode;
  hint?: string;
  type?: 'checkbox' | 'radio';
  isLabelHidden?: boolean;
  onChange(isChecked: boolean): void;
};

export function Checkbox({ label, hint, type = 'checkbox', isLabelHidden, onChange, ...props }: CheckProps) {
  return (
    <label className={styles.check}>
      <input {...props} type={type} onChange={(event) => onChange(event.target.checked)} />
      <span className={isLabelHidden ? 'unseen' : undefined}>
        {label}
        {hint && <span className="muted stack">{hint}</span>}
      </span>
    </label>
  );
}

/** With a `name`, it shows the faults that none of its fields does. */
export function FieldGroup({ label, name, children }: { label: string; name?: string; children: ReactNode }) {
  return (
    <fieldset className="stack tight">
      <legend className={styles.label}>{label}</legend>
      {children}
      {name && <FieldFault label={label} name={name} />}
    </fieldset>
  );
}

interface FieldFaultProps {
  label: string;
  name: string;
  /** Says the label too, where it is not next to what it is about. */
  isLabelShown?: boolean;
}

/** The fault of something that is no ordinary input, such as a box on a page. It is hidden while there is none. */
export function FieldFault({ label, name, isLabelShown }: FieldFaultProps) {
  const text = useRefusedText(name);
  return (
    <p className={styles.error} hidden={!text} {...placeFor(name, label)}>
      {text && (isLabelShown ? `${label}: ${text}` : text)}
    </p>
  );
}
