import * as z from 'zod';
import { failsAs } from './faults.ts';
import { Language } from './primitives.ts';

/** Those met so far. Making a formatter is slow. */
const canonicalZones = new Set<string>();

/** "JST" and "asia/tokyo" are Asia/Tokyo, the one name that calendars and holidays go by. */
function canonicalZone(timeZone: string): string | undefined {
  if (canonicalZones.has(timeZone)) return timeZone;
  try {
    const canonical = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    canonicalZones.add(canonical);
    return canonical;
  } catch {
    return undefined;
  }
}

export const TimeZone = z
  .string()
  .max(64)
  .refine(canonicalZone, failsAs('not_a_time_zone'))
  .overwrite((name) => canonicalZone(name) ?? name);

const settings = {
  customWorkflowsEnabled: z.boolean(),
  customWorkflowSavingEnabled: z.boolean(),
  esignEnabled: z.boolean().meta({ description: 'The module behind sign, sign_external and meterai steps.' }),
  language: Language,
  timeZone: TimeZone,
};

export const Settings = z.object(settings).meta({ id: 'Settings' });
export type Settings = z.infer<typeof Settings>;

export const SettingsChanges = z.strictObject(settings).partial().meta({ id: 'SettingsChanges' });
