import type { FixedAudience } from '../../contract/audiences.ts';
import type { RunStep } from '../../contract/runs.ts';

// With requireEach, each audience is a seat. A person who belongs to several fills one, whichever is needed.

export function seatOf({ kind, id, department }: FixedAudience): string {
  return [kind, id, department ?? []].flat().join(':');
}

/** How many of the step's seats these people can fill at once. Each comes with the seats that they may take. */
export function seatsFilledBy({ audiences }: RunStep, people: string[][]): number {
  return mostSeatsFilled(audiences.map(seatOf), people);
}

/** A maximum matching: a person who sits already is moved to another of their seats, if that makes room. */
export function mostSeatsFilled(seats: string[], people: string[][]): number {
  const takenBy = new Map<string, string[]>();
  const seat = (person: string[], tried: Set<string>): boolean =>
    person.some((wanted) => {
      if (!seats.includes(wanted) || tried.has(wanted)) return false;
      tried.add(wanted);
      const sitting = takenBy.get(wanted);
      if (sitting && !seat(sitting, tried)) return false;
      takenBy.set(wanted, person);
      return true;
    });
  return people.filter((person) => seat(person, new Set())).length;
}

/** The seats in which one more approval would add nothing. */
export function filledSeatsOf(step: RunStep, approvals: string[][]): string[] {
  const filled = seatsFilledBy(step, approvals);
  return step.audiences.map(seatOf).filter((seat) => seatsFilledBy(step, [...approvals, [seat]]) === filled);
}
