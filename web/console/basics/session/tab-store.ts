// One sign-in for all of a browser's tabs. Tokens stay in each tab's session storage, and pass from tab to tab by a
// channel. Local storage outlasts the browser, so it only says whose tokens are current, and which.

import type { StateStore } from 'oidc-client-ts';
import { removeDrafts } from './stored-drafts.ts';

interface TokenVersion {
  subject: string;
  /** Rises with each sign-in and renewal, so that no tab uses a refresh token that another has spent. */
  version: number;
}
type Tokens = TokenVersion & { user: string };
type Message = { wanted: number } | Tokens;

const markName = 'paraf.session';
const tokensName = 'paraf.tokens';
const answerMs = 1000;
/** How long a tab keeps the lock after its work, since other tabs see its writes to storage a moment late. */
const handOverMs = 250;

const channel = new BroadcastChannel(markName);
/** The subject of the account whose data this page shows. */
let shown: string | undefined;
let arrival: Promise<void> | undefined;
let onArrival: (() => void) | undefined;

const readTokenVersion = (): TokenVersion | null => JSON.parse(localStorage.getItem(markName) ?? 'null');
const readTokens = (): Tokens | null => JSON.parse(sessionStorage.getItem(tokensName) ?? 'null');

function currentTokens(): Tokens | undefined {
  const [mark, tokens] = [readTokenVersion(), readTokens()];
  return mark && tokens && tokens.version >= mark.version ? tokens : undefined;
}

channel.addEventListener('message', ({ data }: MessageEvent<Message>) => {
  const held = readTokens();
  if ('wanted' in data) {
    if (held && held.version >= data.wanted) channel.postMessage(held);
  } else if (!held || data.version > held.version) {
    sessionStorage.setItem(tokensName, JSON.stringify(data));
    onArrival?.();
  }
});

function askOtherTabs(wanted: number): Promise<void> {
  arrival ??= new Promise<void>((resolve) => {
    onArrival = resolve;
    setTimeout(resolve, answerMs);
    channel.postMessage({ wanted });
  }).finally(() => {
    arrival = undefined;
  });
  return arrival;
}

/** Leaves the page when its person has signed out, or someone else has signed in. */
function leaveIfAccountChanged(): void {
  const mark = readTokenVersion();
  if (!mark) sessionStorage.removeItem(tokensName);
  if (shown === undefined || shown === mark?.subject) return;
  sessionStorage.clear();
  location.replace('/');
}
addEventListener('storage', ({ key }) => (key === markName || key === null) && leaveIfAccountChanged());
// A page that the Back button restores got no storage events while it was away.
addEventListener('pageshow', leaveIfAccountChanged);

/** For oidc-client-ts, which keeps one user in it. */
export const tabStore: StateStore = {
  async get() {
    const mark = readTokenVersion();
    if (mark && !currentTokens()) await askOtherTabs(mark.version);
    const tokens = currentTokens();
    shown ??= tokens?.subject;
    return tokens && tokens.subject === shown ? tokens.user : null;
  },
  async set(_key, user) {
    const { profile }: { profile: { sub?: string } } = JSON.parse(user);
    const mark = {
      subject: profile.sub ?? '',
      version: Math.max(Date.now(), (readTokenVersion()?.version ?? 0) + 1),
    };
    shown = mark.subject;
    sessionStorage.setItem(tokensName, JSON.stringify({ ...mark, user }));
    localStorage.setItem(markName, JSON.stringify(mark));
    channel.postMessage({ ...mark, user });
  },
  async remove() {
    // Unsaved drafts go too, since the next person may use this tab.
    sessionStorage.clear();
    removeDrafts();
    localStorage.removeItem(markName);
    return null;
  },
  getAllKeys: async () => [],
};

/** Someone signed in with this browser, and has not signed out. */
export function wasLeftSignedIn(): boolean {
  return readTokenVersion() !== null;
}

/** A refresh token may be used once, and a renewal must not undo a sign-out. So tabs change the tokens in turn. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const turn = async () => {
      await work().then(resolve, reject);
      await new Promise((release) => setTimeout(release, handOverMs));
    };
    navigator.locks.request(markName, turn).catch(reject);
  });
}
