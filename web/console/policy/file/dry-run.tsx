import type { Schemas } from 'paraf/client';
import { useMemo, useRef, useState } from 'react';
import { useFaultText } from '../../../shared/faults/fault-text.ts';
import { useFormat } from '../../../shared/language/format.ts';
import { SelectField, TextArea, TextField } from '../../../shared/ui/fields.tsx';
import { Repeated } from '../../../shared/ui/list-fields.tsx';
import { Loaded } from '../../../shared/ui/states.tsx';
import { Card } from '../../../shared/ui/surfaces.tsx';
import { usePaused } from '../../../shared/use-paused.ts';
import { useRead } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { useTyped } from '../../basics/ui/use-typed.ts';
import { offerIn } from '../forms/departments.ts';
import { FieldInputs, type FieldValues } from '../forms/field-inputs.tsx';
import { TriedQueues } from '../forms/queue-of.ts';
import { useTypeWords } from '../forms/type-words.ts';
import { Outcome, OutcomeInBrief } from './outcome.tsx';
import { useTrialWords } from './words.ts';

interface DryRunProps {
  /** The policy text to try. Without it, the stored policy is tried. */
  text?: string;
  queues: Schemas['Queue'][] | undefined;
  isSound: boolean;
  /** `queues` and `isSound` are still those of an earlier text. */
  isChecking?: boolean;
}

const documentCounts = ['0', '1', '2', '3', '4', '5'].map((value) => ({ value, label: value }));

/** A form for a sample request. Its checks and route are updated as the sample or the policy text is typed. */
export function DryRun({ text, queues: latest, isSound, isChecking }: DryRunProps) {
  const [t, typeName, format] = [useTrialWords(), useTypeWords(), useFormat()];
  const { id: projectId, currency } = useProject();
  // The form stays while the text has a fault.
  const [queues, setQueues] = useState(latest ?? []);
  if (latest && latest !== queues) setQueues(latest);
  const { typed, change, bind } = useTyped({
    queue: '',
    type: '',
    fields: {} as FieldValues,
    others: [] as { id: string; value: string }[],
    documents: '0',
    draft: '',
  });
  const queue = queues.find(({ id }) => id === typed.queue) ?? queues[0];
  const type = queue?.types?.find((one) => one === typed.type) ?? queue?.types?.[0];
  const sample = useMemo((): Schemas['TrialItem'] => {
    const declared = Object.entries(typed.fields).filter(([id]) =>
      queue?.fields?.some((field) => field.id === id),
    );
    const others = typed.others.filter(({ id }) => id.trim()).map(({ id, value }) => [id.trim(), value]);
    const documents = Array.from({ length: Number(typed.documents) }, (_, index) => ({
      documentId: `sample-${index}`,
    }));
    const source = { fields: Object.fromEntries([...declared, ...others]), documents };
    return { queue: queue?.id, type, draft: typed.draft || undefined, source };
  }, [typed, queue, type]);
  const paused = usePaused(sample);
  // Wait until the sample's queue is one from the current text, or the API would refuse the sample.
  const isReady = isSound && !isChecking && paused.queue === queue?.id;
  const trial = useRead(
    'dryRunPolicy',
    { projectId, body: { text, item: paused } },
    { enabled: isReady, keepsPrevious: true, gcTime: 0 },
  );
  const { data: config } = useRead('getConfig', { projectId });
  const choices = trial.data?.departmentChoices ?? config?.departmentChoices;
  const refusal = isSound ? trial.data?.item?.refusal : undefined;
  const textOf = useFaultText();
  const result = useRef<HTMLElement>(null);

  return (
    <form onSubmit={(event) => event.preventDefault()}>
      <Card title={t('title')}>
        <p className="muted">{t('lead')}</p>
        {queue && (
          <div className="columns">
            <SelectField
              label={t('queue')}
              options={queues.map(({ id, name }) => ({ value: id, label: format.label(name, id) }))}
              {...bind('queue')}
              value={queue.id}
            />
            {queue.types?.[1] && (
              <SelectField<string>
                label={t('type')}
                options={queue.types.map((value) => ({ value, label: typeName(value) }))}
                {...bind('type')}
                value={type}
              />
            )}
          </div>
        )}
        <FieldInputs
          fields={queue?.fields ?? []}
          currency={currency}
          departments={choices && offerIn(choices, sample, config?.viewer.departments ?? [])}
          errors={new Map(refusal?.errors?.map((fault) => [fault.field, textOf(fault)]))}
          values={typed.fields}
          onChange={(fields) => change({ fields })}
        />
        <details>
          <summary>{t('more')}</summary>
          <div className="stack">
            <SelectField label={t('documents')} options={documentCounts} {...bind('documents')} />
            <TextArea label={t('draft')} isOptional {...bind('draft')} />
            <Repeated
              label={t('others')}
              addLabel={t('addField')}
              rows={typed.others}
              blank={{ id: '', value: '' }}
              onChange={(others) => change({ others })}
            >
              {({ id, value }, changeRow) => (
                <>
                  <TextField label={t('field')} value={id} onChange={(name) => changeRow({ id: name })} />
                  <TextField
                    label={t('value')}
                    value={value}
                    onChange={(given) => changeRow({ value: given })}
                  />
                </>
              )}
            </Repeated>
          </div>
        </details>
        {isSound && trial.data?.item && (
          <OutcomeInBrief trial={trial.data.item} onPress={() => result.current?.scrollIntoView()} />
        )}
        <section ref={result} className="stack" aria-label={t('result')} aria-live="polite">
          {!isSound && <p className="muted">{t('needsSound')}</p>}
          {isSound && (
            <TriedQueues value={queues}>
              <Loaded query={trial}>{({ item }) => item && <Outcome trial={item} />}</Loaded>
            </TriedQueues>
          )}
        </section>
      </Card>
    </form>
  );
}
