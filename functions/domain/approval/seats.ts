import type { FixedAudience } from '../../contract/audiences.ts';
import type { RunStep } from '../../contract/runs.ts';

// An audience's key. With `requireEach`, each audience is a seat that needs one approval, and one person fills only one
// seat.

export function seatOf({ kind, id, department }: FixedAudience): string {
  return [kind, id, department ?? []].flat().join(':');
}

/** How many of the step's seats can be filled at once. `people` has, for each person, the seats that they may fill. */
export function seatsFilledBy({ audiences }: RunStep, people: string[][]): number {
  return mostSeatsFilled(audiences.map(seatOf), people);
}

/** A maximum bipartite matching: a person who already has a seat is moved to another of theirs, if that makes room. */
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

/** The seats that need no further approval, given the seats that each approval so far may count for. */
export function filledSeatsOf(step: RunStep, approvals: string[][]): string[] {
  const filled = seatsFilledBy(step, approvals);
  return step.audiences.map(seatOf).filter((seat) => seatsFilledBy(step, [...approvals, [seat]]) === filled);
}
