/** Names typed in one line, with whichever comma the keyboard gives. The API keeps them in lower case. */
export function namesIn(typed: string): string[] {
  const names = typed
    .normalize('NFKC')
    .toLowerCase()
    .split(/[,;、]/);
  return names.map((name) => name.trim()).filter(Boolean);
}
