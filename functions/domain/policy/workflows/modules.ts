import type { Settings } from '../../../contract/settings.ts';
import type { StepKind } from '../../../contract/steps.ts';
import { Refusal } from '../../basics/refusal.ts';
import { marksDocument } from './step-kinds.ts';

export function requireModules(settings: Settings, steps: { kind: StepKind }[]): void {
  if (settings.esignEnabled || !steps.some(marksDocument)) return;
  throw new Refusal('module_disabled', 'The esign module is off, so no workflow may sign or stamp.');
}
