/** Functions log a line for each request, and the sweep its metrics. A terminal needs only what went wrong. */
export function showProblems(line: string): void {
  if (!/"level":"INFO"|\{"_aws":/.test(line)) console.error(line);
}
