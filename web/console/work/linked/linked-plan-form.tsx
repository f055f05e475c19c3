import { Plus } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { Button } from '../../../shared/ui/button.tsx';
import { Dialog, FormDialog } from '../../../shared/ui/dialog.tsx';
import { Checkbox, SelectField, TextField } from '../../../shared/ui/fields.tsx';
import { Loaded } from '../../../shared/ui/states.tsx';
import { Card } from '../../../shared/ui/surfaces.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';
import { command, useRead } from '../../basics/api.ts';
import { useDepartmentName } from '../../basics/values/departments.ts';
import { type ActionProps, addressOf } from '../../items/item.ts';
import { useWorkLabels } from '../labels.ts';
import { useLinkedWords } from './words.ts';

type Department = Schemas['QueueDepartment'];
type Step = Required<Schemas['NewLinkedPlan']['steps'][number]>;

function newStep(steps: Step[], department: Department): Step {
  const number = Math.max(0, ...steps.map(({ key }) => Number(key))) + 1;
  return { key: String(number), title: '', department, dependsOn: [] };
}

function without(steps: Step[], removed: string): Step[] {
  return steps
    .filter(({ key }) => key !== removed)
    .map((step) => ({ ...step, dependsOn: step.dependsOn.filter((key) => key !== removed) }));
}

export function LinkedPlanForm(props: ActionProps) {
  const [t, labelOf] = [useLinkedWords(), useWorkLabels()];
  const config = useRead('getConfig', { projectId: props.item.projectId });
  const departments = [...new Set(config.data?.queues.flatMap(({ department }) => department ?? []))];
  const [first] = departments;
  if (first) return <Planner {...props} departments={departments} first={first} />;
  return (
    <Dialog title={labelOf('create_linked_plan')} onClose={props.onClose}>
      <Loaded query={config}>{() => <p>{t('noDepartments')}</p>}</Loaded>
    </Dialog>
  );
}

/** A step may wait only for those above it, so no plan made here has a loop. */
function Planner({
  item,
  onClose,
  departments,
  first,
}: ActionProps & { departments: Department[]; first: Department }) {
  const t = useLinkedWords();
  const common = useCommonWords();
  const labelOf = useWorkLabels();
  const departmentName = useDepartmentName();
  const [steps, setSteps] = useState([newStep([], first)]);
  const change = (step: Step, changes: Partial<Step>) =>
    setSteps(steps.map((one) => (one === step ? { ...one, ...changes } : one)));
  return (
    <FormDialog
      title={labelOf('create_linked_plan')}
      size="wide"
      submitLabel={common('save')}
      onClose={onClose}
      onSubmit={(api) => command(api.createLinkedPlan({ ...addressOf(item), body: { steps } }))}
    >
      <p>{t('planHint')}</p>
      {steps.map((step, index) => (
        <Card
          key={step.key}
          title={t('stepNumber', { number: index + 1 })}
          actions={
            steps.length > 1 && (
              <Button look="quiet" onPress={() => setSteps(without(steps, step.key))}>
                {common('remove')}
              </Button>
            )
          }
        >
          <div className="columns" data-row={t('stepNumber', { number: index + 1 })}>
            <TextField
              label={t('stepTitle')}
              name={`steps[${index}].title`}
              required
              maxLength={200}
              value={step.title}
              onChange={(title) => change(step, { title })}
            />
            <SelectField
              label={t('department')}
              name={`steps[${index}].department`}
              options={departments.map((value) => ({ value, label: departmentName(value) }))}
              value={step.department}
              onChange={(department) => change(step, { department })}
            />
          </div>
          {steps.slice(0, index).map(({ key, title }, earlier) => (
            <Checkbox
              key={key}
              label={t('after', { names: title || t('stepNumber', { number: earlier + 1 }) })}
              checked={step.dependsOn.includes(key)}
              onChange={(isChecked) =>
                change(step, {
                  dependsOn: isChecked
                    ? [...step.dependsOn, key]
                    : step.dependsOn.filter((one) => one !== key),
                })
              }
            />
          ))}
        </Card>
      ))}
      <div>
        <Button icon={Plus} onPress={() => setSteps([...steps, newStep(steps, first)])}>
          {t('addStep')}
        </Button>
      </div>
    </FormDialog>
  );
}
