/** An instant as a `datetime-local` input holds it: in the reader's zone, to the minute. */
export function localTimeOf(instant: string | number): string {
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function instantOf(localTime: string): string {
  return new Date(localTime).toISOString();
}
