import { Temporal } from 'temporal-polyfill';
import { fieldFault } from '../../../contract/faults.ts';
import type { Instant } from '../../../contract/primitives.ts';
import { GivenInstant } from '../../../contract/primitives.ts';
import type { Reading } from './reading.ts';
import { plainDashes, quote, tidy } from './reading.ts';

/** YYYY-MM-DD, so that days compare as text. */
export type Day = string;

type Parts = [year: number, month: number, day: number];

const monthNames = [
  'january januari',
  'february februari pebruari',
  'march maret',
  'april',
  'may mei',
  'june juni',
  'july juli',
  'august agustus agt ags',
  'september',
  'october oktober',
  'november nopember',
  'december desember',
].map((names) => names.split(' '));

const yearBeforeReiwa = 2018;
const leadingWeekday =
  /^(senin|selasa|rabu|kamis|jum'?at|sabtu|minggu|(mon|tue|wed|thu|fri|sat|sun)[a-z]*),? /;
const closingWeekday = / ?(\(\p{L}+\)|[月火水木金土日]曜日?)$/u;

export function dayOf(instant: Instant, timeZone: string): Day {
  return Temporal.Instant.from(instant).toZonedDateTimeISO(timeZone).toPlainDate().toString();
}

export function daysBetween(first: Day, second: Day): number {
  return Temporal.PlainDate.from(first).until(second).days;
}

/** Never guesses: 03/04/2026 is a fault, and 25/12/2026 is not. */
export function readDay(value: unknown, timeZone: string): Reading<Day> {
  const text = typeof value === 'string' || typeof value === 'number' ? tidy(String(value)) : '';
  const instant = GivenInstant.safeParse(text).data;
  const written = instant ? dayOf(instant, timeZone) : text.toLowerCase();

  const days = [...new Set(meaningsOf(written).flatMap(realDay))];
  const [day, other] = days;
  if (!day)
    return { fault: fieldFault('not_a_date', `${quote(value)} is not a date. Write it as 2026-12-25`) };
  return other
    ? {
        fault: fieldFault(
          'date_ambiguous',
          { choices: days },
          `${quote(value)} may mean ${days.join(' or ')}. Write the year first`,
        ),
      }
    : { value: day };
}

function meaningsOf(written: string): Parts[] {
  // A weekday and a local time of day do not change the date.
  const dated = written
    .replace(/[t ]\d{1,2}:\d{2}(:\d{2}(\.\d+)?)?$/, '')
    .replace(leadingWeekday, '')
    .replace(closingWeekday, '');
  // A Japanese keyboard gives ・ and 。 for the slash and point keys.
  const text = plainDashes(dated)
    .replace(/[・。]/g, '/')
    .replace(/ ?([-/.年月日]) ?/g, '$1')
    .replace('令和元年', '令和1年');
  const numbersIn = (pattern: RegExp) => pattern.exec(text)?.slice(1).map(Number) as Parts | undefined;

  const yearFirst =
    numbersIn(/^(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})日?$/) ?? numbersIn(/^(\d{4})(\d{2})(\d{2})$/);
  if (yearFirst) return [yearFirst];
  const reiwa = numbersIn(/^(?:令和|r) ?(\d{1,2})[年./](\d{1,2})[月./](\d{1,2})日?$/);
  if (reiwa?.[0]) return [[reiwa[0] + yearBeforeReiwa, reiwa[1], reiwa[2]]];
  const yearLast = numbersIn(/^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})$/);
  if (yearLast) {
    const [first, second, year] = yearLast;
    return [
      [year, second, first],
      [year, first, second],
    ];
  }
  return withMonthName(text);
}

function withMonthName(text: string): Parts[] {
  const { day, name, year } =
    (
      /^(?<day>\d{1,2})(?:st|nd|rd|th)?[ /-](?<name>[a-z]{3,})(?:, |[ ./-])(?<year>\d{4})$/.exec(text) ??
      /^(?<name>[a-z]{3,})[ .](?<day>\d{1,2})(?:st|nd|rd|th)?,? (?<year>\d{4})$/.exec(text)
    )?.groups ?? {};
  const month = monthNames.findIndex((names) => name && names.some((full) => full.startsWith(name))) + 1;
  return [[Number(year), month, Number(day)]];
}

function realDay([year, month, day]: Parts): Day[] {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists =
    date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && year >= 1900 ? [date.toISOString().slice(0, 10)] : [];
}
