import { Plus, X } from 'lucide-react';
import { useId, useState } from 'react';
import { IconButton } from '../../../../shared/ui/button.tsx';
import { type Choice, SelectField, TextField } from '../../../../shared/ui/fields.tsx';
import { useAll } from '../../../basics/api.ts';
import { useProject } from '../../../basics/session/session.ts';
import { useDepartmentName } from '../../../basics/values/departments.ts';
import { useCommonRoleName } from '../../../directory/audience-names.ts';
import { useMemberChoices, usePositionChoices } from '../../../directory/choices.ts';
import { useItemFields } from '../steps/describing.ts';
import { useStepWords } from '../steps/step-words.ts';
import type { Audience } from '../steps/workflow.ts';
import styles from '../steps/workflows.module.css';
import { FieldPicker } from './inputs.tsx';
import { useEditorWords } from './words.ts';

type Offers = 'positions' | 'all' | 'escalation';
type Typed = Extract<Audience, { kind: 'role' | 'group' | 'capability' }>;

const typedKinds = ['role', 'capability', 'group'] as const;

function isTyped(audience: Audience): audience is Typed {
  return typedKinds.some((kind) => kind === audience.kind);
}

function keyOf(audience: Audience): string {
  return audience.kind === 'position' || audience.kind === 'person'
    ? `${audience.kind}:${audience.id}`
    : audience.kind;
}

/** One list of everyone who can be asked, so that the everyday position takes one pick. */
function useAudienceChoices(offers: Offers): (Choice & { audience: Audience })[] {
  const [t, nameOf] = [useEditorWords(), useStepWords()];
  const [positions, members] = [usePositionChoices(), useMemberChoices(useProject().id)];
  const choice = (audience: Audience, label: string, group: string) => ({
    value: keyOf(audience),
    label,
    group,
    audience,
  });
  const ofPositions = [
    ...positions.map(({ value: id, label }) => choice({ kind: 'position', id }, label, t('positions'))),
    choice({ kind: 'manager' }, nameOf('manager'), t('others')),
    ...(offers === 'escalation' ? [] : [choice({ kind: 'chosen' }, nameOf('chosen'), t('others'))]),
  ];
  if (offers === 'positions') return ofPositions;
  return [
    ...ofPositions,
    choice({ kind: 'any_approver' }, nameOf('any_approver'), t('others')),
    ...typedKinds.map((kind) => choice({ kind, id: '' }, t(kind), t('others'))),
    ...members.map(({ value: id, label }) => choice({ kind: 'person', id }, label, t('members'))),
  ];
}

interface AudiencesFieldProps {
  label: string;
  offers: Offers;
  audiences: Audience[];
  error?: string;
  onChange(audiences: Audience[]): void;
}

export function AudiencesField({ label, offers, audiences, error, onChange }: AudiencesFieldProps) {
  const [t, nameOf] = [useEditorWords(), useStepWords()];
  const choices = useAudienceChoices(offers);
  const [isAdding, setAdding] = useState(false);
  const rows = isAdding || audiences.length === 0 ? [...audiences, undefined] : audiences;
  const put = (index: number, audience: Audience | undefined) => {
    if (!audience) return;
    onChange(index < audiences.length ? audiences.with(index, audience) : [...audiences, audience]);
    if (index === audiences.length) setAdding(false);
  };
  const remove = (index: number) =>
    index < audiences.length ? onChange(audiences.toSpliced(index, 1)) : setAdding(false);

  return (
    <div className="stack tight">
      {rows.map((audience, index) => {
        const value = audience ? keyOf(audience) : '';
        const isListed = value === '' || choices.some((choice) => choice.value === value);
        const name = index === 0 ? label : `${label} ${index + 1}`;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its place.
          <div key={index} className="stack tight">
            <div className={styles.audience}>
              <SelectField
                label={name}
                isLabelHidden={index > 0}
                options={isListed ? choices : [...choices, { value, label: nameOf('unknown') }]}
                value={value}
                error={audience ? undefined : error}
                autoFocus={isAdding && !audience}
                onChange={(picked) => put(index, choices.find((choice) => choice.value === picked)?.audience)}
              />
              {rows.length > 1 && (
                <IconButton icon={X} label={nameOf('remove', { name })} onPress={() => remove(index)} />
              )}
              {audience && index === rows.length - 1 && (
                <IconButton icon={Plus} label={t('another')} onPress={() => setAdding(true)} />
              )}
            </div>
            {audience && isTyped(audience) && (
              <TypedAudience audience={audience} onChange={(changed) => put(index, changed)} />
            )}
          </div>
        );
      })}
      {error && rows.every(Boolean) && <p className={styles.error}>{error}</p>}
    </div>
  );
}

function TypedAudience({ audience, onChange }: { audience: Typed; onChange(audience: Typed): void }) {
  const t = useEditorWords();
  const fields = useItemFields();
  const [roleName, departmentName] = [useCommonRoleName(), useDepartmentName()];
  const { data: members = [] } = useAll('listMembers', { projectId: useProject().id });
  const known = {
    role: members.flatMap(({ roles }) => roles),
    capability: members.flatMap(({ capabilities }) => capabilities),
    group: [],
  };
  return (
    <>
      <SuggestionField
        label={t(`${audience.kind}Name`)}
        known={known[audience.kind]}
        nameOf={(id) => (audience.kind === 'role' ? roleName({ id }) : undefined)}
        value={audience.id}
        onChange={(id) => onChange({ ...audience, id })}
      />
      {audience.kind === 'role' && (
        <>
          <SuggestionField
            label={t('department')}
            isOptional
            known={members.flatMap(({ departments }) => departments)}
            nameOf={departmentName}
            value={audience.department ?? ''}
            onChange={(name) => onChange({ ...audience, department: name || undefined })}
          />
          <FieldPicker
            label={t('departmentField')}
            isOptional
            fields={fields.filter(({ type }) => ['department', 'select', 'text'].includes(type))}
            value={audience.departmentField ?? ''}
            onChange={(id) => onChange({ ...audience, departmentField: id || undefined })}
          />
        </>
      )}
    </>
  );
}

interface SuggestionFieldProps {
  label: string;
  isOptional?: boolean;
  known: string[];
  nameOf(value: string): string | undefined;
  value: string;
  onChange(value: string): void;
}

function SuggestionField({ known, nameOf, ...field }: SuggestionFieldProps) {
  const id = useId();
  const name = nameOf(field.value);
  return (
    <>
      <TextField
        {...field}
        hint={name === field.value ? undefined : name}
        list={id}
        required={!field.isOptional}
        autoCapitalize="none"
      />
      <datalist id={id}>
        {[...new Set(known)].sort().map((value) => (
          <option key={value} value={value} label={nameOf(value)} />
        ))}
      </datalist>
    </>
  );
}
