import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { StepKind } from '../../../../functions/contract/steps.ts';
import {
  optionFaults,
  workOptionFaults,
} from '../../../../functions/domain/policy/workflows/option-faults.ts';
import { compileSteps } from '../../../../functions/domain/policy/workflows/steps.ts';
import { inPackage } from '../../../../lib/paths/package-root.ts';
import { refusalOf, step } from '../builders.ts';

const plainSteps = {
  work: step('work', 'manager'),
  approve: step('approve', 'manager'),
  sign: step('sign', 'manager'),
  sign_external: { kind: 'sign_external', name: 'Client', contactSlot: 'client' },
  meterai: step('meterai', 'finance'),
  subflow: { kind: 'subflow', name: 'Legal', definitionId: 'legal' },
};

function faultsOf(kind, options) {
  const steps = [{ ...plainSteps[kind], ...options }];
  return refusalOf(() => compileSteps(steps, { isAlreadySigned: true }))?.extras.errors ?? [];
}

/** Every step in what 0.1.0 answered, of a definition or of a run. */
function releasedSteps() {
  const steps = [];
  for (const file of ['answers.json.br', 'midway/answers.json.br']) {
    const text = brotliDecompressSync(readFileSync(inPackage('test/fixtures/releases/0.1.0', file)));
    JSON.parse(text.toString(), (key, value) => {
      if (key === 'steps' && Array.isArray(value)) steps.push(...value.filter((one) => one.audiences));
      return value;
    });
  }
  return steps;
}

describe("a step's options", () => {
  it.each([
    ['contactSlot', 'client', ['sign_external'], 'Only a sign_external step has a contact slot'],
    ['minApprovals', 1, ['approve'], 'Only an approve step counts approvals'],
    ['requireEach', true, ['approve'], 'Only an approve step takes requireEach'],
    ['delegation', true, ['approve'], 'Only an approve step takes delegation'],
    ['signKind', 'global', ['sign', 'sign_external'], 'Only a signing step has a tier'],
    ['definitionId', 'legal', ['subflow'], 'Only a subflow step runs a definition'],
    ['instructions', 'Check it', ['work'], 'Only a work step takes instructions'],
    ['outputs', [], ['work'], 'Only a work step takes outputs'],
    ['edges', [{ to: 'completed' }], ['work'], 'Only a work step takes edges'],
    ['onReturn', 'previous', ['work', 'approve', 'sign', 'meterai'], 'A KIND step returns to the requester'],
  ])('include %s only where its kind takes it', (option, value, kinds, message) => {
    for (const kind of StepKind.options) {
      const fault = {
        field: `steps[0].${option}`,
        code: 'option_misplaced',
        message: message.replace('KIND', kind),
      };
      expect(faultsOf(kind, { [option]: value }), kind).toMatchObject(kinds.includes(kind) ? [] : [fault]);
    }
  });

  it.each([
    ['sign_external', 'contactSlot', 'slot_missing'],
    ['subflow', 'definitionId', 'subflow_missing'],
  ])('must, on a %s step, include %s', (kind, option, code) => {
    expect(faultsOf(kind, { [option]: undefined })).toMatchObject([{ field: `steps[0].${option}`, code }]);
  });

  it.each(StepKind.options)("may, on a %s step, spell out another kind's defaults", (kind) => {
    const defaults = { requireEach: false, delegation: false, instructions: '', onReturn: 'requester' };
    expect(faultsOf(kind, defaults)).toEqual([]);
  });

  it('fit their kind in every step of release 0.1.0', () => {
    const steps = releasedSteps().map((one) => ({ definitionId: one.subflow?.id, ...one }));
    expect(new Set(steps.map(({ kind }) => kind))).toEqual(
      new Set(['work', 'approve', 'sign', 'sign_external', 'meterai', 'subflow']),
    );
    expect(steps.flatMap((one) => [...optionFaults(one), ...workOptionFaults(one)])).toEqual([]);
  });
});
