import type { Settings } from '../../contract/settings.ts';
import { Refusal } from '../basics/refusal.ts';

export const defaultSettings: Settings = {
  customWorkflowsEnabled: true,
  customWorkflowSavingEnabled: true,
  esignEnabled: true,
  language: 'en',
  timeZone: 'Asia/Jakarta',
};

export function requireCustomWorkflows(settings: Settings): void {
  if (settings.customWorkflowsEnabled) return;
  throw new Refusal(
    'workflow.custom.disabled',
    'An administrator has turned custom workflows off. Use a template.',
    {
      details: { setting: 'customWorkflowsEnabled' },
    },
  );
}

export function requireCustomSaving(settings: Settings): void {
  requireCustomWorkflows(settings);
  if (settings.customWorkflowSavingEnabled) return;
  throw new Refusal(
    'workflow.custom.disabled',
    'An administrator has turned saving off. You can still run it once.',
    {
      details: { setting: 'customWorkflowSavingEnabled' },
    },
  );
}
