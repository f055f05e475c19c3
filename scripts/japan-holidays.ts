import japan from '@holiday-jp/holiday_jp';

/** Deadlines are only ever counted forwards. */
const firstDay = '2025-01-01';

/**
 * Only the dates, from `firstDay`. The whole list with names, back to 1970, would be a sixth of the code that an
 * approval loads.
 */
export function holidaysModule(): string {
  const days = Object.keys(japan.holidays).filter((day) => day >= firstDay);
  return [
    "// Japan's national holidays, from @holiday-jp/holiday_jp (MIT).",
    `export const japanHolidays: string[] = ${JSON.stringify(days, null, 2)};`,
    '',
  ].join('\n');
}
