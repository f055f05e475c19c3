import type { Schemas } from 'paraf/client';
import { languageChoices } from '../../../shared/language/words.ts';
import { FieldFault, SelectField, TextArea, TextField } from '../../../shared/ui/fields.tsx';
import { Fold } from '../../../shared/ui/fold.tsx';
import { usePositionChoices } from '../../directory/choices.ts';
import { NumberField } from '../../policy/workflows/editor/inputs.tsx';
import { Rows } from '../../policy/workflows/steps/rows.tsx';
import { PhoneField } from '../../signing/phone-field.tsx';
import type { Party } from './party.ts';
import { useStartWords } from './words.ts';

type Recipient = Schemas['Recipient'];

interface RecipientFieldsProps<Value> {
  /** What the API calls this recipient in a fault. */
  at: string;
  value: Value;
  onChange(value: Value): void;
}

function RecipientFields<Value extends Recipient>({ at, value, onChange }: RecipientFieldsProps<Value>) {
  const t = useStartWords();
  const input = { required: true, autoComplete: 'off' };
  return (
    <div className="columns">
      <TextField
        {...input}
        label={t('name')}
        name={`${at}.name`}
        maxLength={100}
        value={value.name}
        onChange={(name) => onChange({ ...value, name })}
      />
      <TextField
        {...input}
        label={t('email')}
        name={`${at}.email`}
        // The browser's own check would refuse full-width letters, which the API reads.
        inputMode="email"
        autoCapitalize="none"
        value={value.email}
        onChange={(email) => onChange({ ...value, email })}
      />
      <SelectField<Schemas['Language'] | ''>
        label={t('mailLanguage')}
        name={`${at}.language`}
        options={[{ value: '', label: t('ownLanguage') }, ...languageChoices]}
        value={value.language ?? ''}
        onChange={(language) => onChange({ ...value, language: language || undefined })}
      />
    </div>
  );
}

export function SignerFields({ at, value, onChange }: RecipientFieldsProps<Party['contact']>) {
  return (
    <>
      <RecipientFields at={at} value={value} onChange={onChange} />
      <PhoneField
        name={`${at}.phone`}
        value={value.phone}
        onChange={(phone) => onChange({ ...value, phone })}
      />
    </>
  );
}

interface ColleagueFieldsProps {
  /** What comes before `positionId` in the API's faults. */
  prefix?: string;
  party: Party;
  asksPosition: boolean;
  candidates: { id: string; name: string }[];
  onChange(party: Party): void;
}

export function ColleagueFields({ prefix, party, asksPosition, candidates, onChange }: ColleagueFieldsProps) {
  const t = useStartWords();
  const positions = usePositionChoices();
  const nameOf = (member: string) => (prefix === undefined ? undefined : prefix + member);
  if (!asksPosition && candidates.length < 2) return null;
  return (
    <div className="columns">
      {asksPosition && (
        <SelectField
          label={t('position')}
          name={nameOf('positionId')}
          required
          options={positions}
          value={party.positionId ?? ''}
          onChange={(positionId) => onChange({ ...party, positionId, recommendedId: undefined })}
        />
      )}
      {candidates.length > 1 && (
        <SelectField
          label={t('recommended')}
          name={nameOf('recommendedId')}
          options={[
            { value: '', label: t('everyone') },
            ...candidates.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={party.recommendedId ?? ''}
          onChange={(id) => onChange({ ...party, recommendedId: id || undefined })}
        />
      )}
    </div>
  );
}

export type Mail = Pick<Schemas['Submission'], 'message' | 'copies' | 'reminderDays' | 'invitationDays'>;

interface MailFieldsProps {
  mail: Mail;
  /** The kinds of the run's steps. */
  kinds: Schemas['StepKind'][];
  onChange(mail: Mail): void;
}

export function MailFields({ mail, kinds, onChange }: MailFieldsProps) {
  const t = useStartWords();
  const { message = '', copies = [] } = mail;
  const hasOutsider = kinds.includes('sign_external');
  const signs = hasOutsider || kinds.includes('sign');
  return (
    <>
      <TextArea
        label={t('message')}
        name="message"
        hint={t('messageHint')}
        isOptional
        rows={2}
        maxLength={2000}
        value={message}
        onChange={(text) => onChange({ ...mail, message: text })}
      />
      {(signs || kinds.includes('meterai')) && (
        <Fold title={t('mailOptions')} note={copies.map(({ name }) => name).join(', ')}>
          <p className="muted">{t('copies')}</p>
          <Rows<Recipient>
            entries={copies}
            noun={t('copy')}
            addLabel={t('addCopy')}
            blank={{ name: '', email: '' }}
            onChange={(changed) => onChange({ ...mail, copies: changed })}
          >
            {(copy, change, index) => (
              <RecipientFields at={`copies[${index}]`} value={copy} onChange={change} />
            )}
          </Rows>
          <FieldFault label={t('copy')} name="copies" />
          {signs && (
            <div className="columns">
              <NumberField
                label={t('reminderDays')}
                name="reminderDays"
                hint={t('reminderHint')}
                isOptional
                min={0}
                value={mail.reminderDays}
                onChange={(reminderDays) => onChange({ ...mail, reminderDays })}
              />
              {hasOutsider && (
                <NumberField
                  label={t('invitationDays')}
                  name="invitationDays"
                  isOptional
                  min={1}
                  value={mail.invitationDays}
                  onChange={(invitationDays) => onChange({ ...mail, invitationDays })}
                />
              )}
            </div>
          )}
        </Fold>
      )}
    </>
  );
}
