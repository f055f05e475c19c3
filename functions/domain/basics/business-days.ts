import { Temporal } from 'temporal-polyfill';
import type { Calendar } from '../../contract/policy-file.ts';
import { Weekday } from '../../contract/policy-file.ts';
import type { Instant } from '../../contract/primitives.ts';
import { japanHolidays } from './generated/japan-holidays.ts';

export type BusinessCalendar = Required<Calendar> & { timeZone: string };

/** The same time of day, so many business days on. Outside a business day, the clock starts with the next one. */
export function businessDaysLater(start: Instant, days: number, calendar: BusinessCalendar): Instant {
  const isOpen = (time: Temporal.ZonedDateTime) => isBusinessDay(time.toPlainDate(), calendar);
  const nextOpen = (time: Temporal.ZonedDateTime) => {
    let next = time.add({ days: 1 });
    while (!isOpen(next)) next = next.add({ days: 1 });
    return next;
  };

  let time = Temporal.Instant.from(start).toZonedDateTimeISO(calendar.timeZone);
  if (!isOpen(time)) time = nextOpen(time).startOfDay();
  for (let counted = 0; counted < days; counted += 1) time = nextOpen(time);
  return new Date(time.epochMilliseconds).toISOString();
}

function isBusinessDay(
  date: Temporal.PlainDate,
  { holidays, weekend, closed, open }: BusinessCalendar,
): boolean {
  const day = date.toString();
  if (open.includes(day)) return true;
  const isWeekend = weekend.some((name) => Weekday.options.indexOf(name) + 1 === date.dayOfWeek);
  const isHoliday = holidays === 'japan' && japanHolidays.includes(day);
  return !isWeekend && !isHoliday && !closed.includes(day);
}
