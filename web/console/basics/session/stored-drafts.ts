// Unsent work is in local storage, so that it outlasts a reload and a closed tab. It goes at sign-out, when someone else
// signs in, or after a week.

const prefix = 'paraf.draft ';
const keptMs = 7 * 86_400_000;

interface Stored {
  personId: string;
  at: number;
  draft: unknown;
}

function storedAt(key: string): Stored | null {
  return JSON.parse(localStorage.getItem(key) ?? 'null');
}

function draftKeys(): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
}

export function readDraft<Draft>(personId: string, name: string): Draft | undefined {
  const stored = storedAt(prefix + name);
  return stored?.personId === personId ? (stored.draft as Draft) : undefined;
}

export function writeDraft(personId: string, name: string, draft: unknown): void {
  if (draft === undefined) localStorage.removeItem(prefix + name);
  else
    localStorage.setItem(prefix + name, JSON.stringify({ personId, at: Date.now(), draft } satisfies Stored));
}

/** Removes every draft but the recent ones of `keptFor`. */
export function removeDrafts(keptFor?: string): void {
  for (const key of draftKeys()) {
    const { personId, at = 0 } = storedAt(key) ?? {};
    if (personId !== keptFor || at < Date.now() - keptMs) localStorage.removeItem(key);
  }
}
