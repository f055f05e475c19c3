/** Text from a file or a server must not be able to redraw the terminal. The escapes are valid in JSON too. */
export function printable(line: string): string {
  return line.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function print(...lines: string[]): void {
  console.log(lines.map(printable).join('\n'));
}

export function printJson(value: unknown): void {
  print(...JSON.stringify(value, null, 2).split('\n'));
}
