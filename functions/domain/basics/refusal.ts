import { type Fault, type FaultCode, type FaultDetails, fieldFault } from '../../contract/faults.ts';
import type { FieldError, Problem, RefusalCode } from '../../contract/refusals.ts';

/** A command that the rules do not allow. The message tells the caller what to do next. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;
  readonly extras: Pick<Problem, 'errors' | 'details'>;

  constructor(code: RefusalCode, message: string, extras: Refusal['extras'] = {}) {
    // Skips the stack trace. Listing an item's allowed actions throws dozens of refusals, and their stacks would be
    // most of the cost.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = stackTraceLimit;
    this.code = code;
    this.extras = extras;
  }
}

export function invalidFields(errors: FieldError[]): Refusal {
  const message = errors.map((error) => `${error.field}: ${error.message}`).join('; ');
  return new Refusal('invalid_request', message, { errors });
}

export function invalidField(field: string, fault: Fault): Refusal;
export function invalidField<Code extends FaultCode>(
  field: string,
  code: Code,
  ...details: FaultDetails<Code>
): Refusal;
export function invalidField(field: string, fault: Fault | FaultCode, ...details: unknown[]): Refusal {
  const found =
    typeof fault === 'string' ? fieldFault(fault, ...(details as FaultDetails<FaultCode>)) : fault;
  return invalidFields([{ field, ...found }]);
}

/** Runs `work`, and renames the fields in its refusal to the names that the caller's request used. */
export async function renamingFields<Result>(
  rename: (field: string) => string,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal) || !error.extras.errors) throw error;
    const renamed = invalidFields(error.extras.errors.map((one) => ({ ...one, field: rename(one.field) })));
    throw new Refusal(error.code, renamed.message, { ...error.extras, ...renamed.extras });
  }
}

export function notFound(thing: string): Refusal {
  return new Refusal('not_found', `There is no such ${thing}.`);
}

export function isAllowed(guard: () => unknown): boolean {
  try {
    guard();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Writes a path as `contacts[0].email`. An empty path is called `whole`. */
export function nameOfPath(path: readonly PropertyKey[], whole: string): string {
  const name = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${String(part)}`)).join('');
  return name.replace(/^\./, '') || whole;
}
