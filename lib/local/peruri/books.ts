import { randomBytes } from 'node:crypto';
import type { Store } from '../stand-ins/store.ts';
import type { Fault, PlannedFault } from './faults.ts';

export interface Serial {
  serial: string;
  /** Absent between a redeclaration for another document and the next request for a stamp. */
  fileId?: string;
  documentNumber: string;
  image: string;
  status: 'STAMP' | 'NOTSTAMP';
  /** Whether a stamp was ever asked for, after which a request must say that it is a repeat. */
  attempted: boolean;
}

interface Saved {
  balance: number;
  serials: Serial[];
  faults: PlannedFault[];
  /** When each token expires, in milliseconds. */
  tokens: Record<string, number>;
}

const FILE = 'books.json';
const OPENING_BALANCE = 1_000_000;
const TOKEN_LIFE_MS = 24 * 60 * 60 * 1000;

/** The account. Every change is on disk before it is answered. */
export class Books {
  readonly #store: Store;
  readonly #saved: Saved;

  constructor(store: Store) {
    const text = store.read(FILE)?.toString();
    this.#store = store;
    this.#saved = text ? JSON.parse(text) : { balance: OPENING_BALANCE, serials: [], faults: [], tokens: {} };
  }

  get balance(): number {
    return this.#saved.balance;
  }

  get serials(): readonly Serial[] {
    return this.#saved.serials;
  }

  get plannedFaults(): readonly PlannedFault[] {
    return this.#saved.faults;
  }

  setBalance(balance: number): void {
    this.#saved.balance = balance;
    this.#save();
  }

  issueToken(now: Date): string {
    const token = randomBytes(24).toString('base64url');
    const live = Object.entries(this.#saved.tokens).filter(([held]) => this.accepts(held, now));
    this.#saved.tokens = Object.fromEntries([...live, [token, now.getTime() + TOKEN_LIFE_MS]]);
    this.#save();
    return token;
  }

  revoke(token: string): void {
    delete this.#saved.tokens[token];
    this.#save();
  }

  accepts(token: string, now: Date): boolean {
    return now.getTime() < (this.#saved.tokens[token] ?? 0);
  }

  /** The unit is spent here, whether or not the serial is ever used. */
  sell({ fileId, documentNumber }: Pick<Serial, 'fileId' | 'documentNumber'>): Serial {
    // Invented: the prefix, so that no serial from here passes for a real one.
    const serial = `SPECIMEN${randomBytes(7).toString('hex').toUpperCase()}`;
    const sold: Serial = {
      serial,
      fileId,
      documentNumber,
      image: `qr_${serial}.png`,
      status: 'NOTSTAMP',
      attempted: false,
    };
    this.#saved.balance -= 1;
    this.#saved.serials.push(sold);
    this.#save();
    return sold;
  }

  update(serial: Serial, change: Partial<Omit<Serial, 'serial' | 'image'>>): void {
    Object.assign(serial, change);
    this.#save();
  }

  plan(fault: PlannedFault): void {
    this.#saved.faults.push(fault);
    this.#save();
  }

  /** Whether this fault is due for the document. If so, one of its times is used up. */
  takeFault(fault: Fault, documentNumber: string): boolean {
    const due = this.#saved.faults.find(
      (plan) => plan.fault === fault && plan.documentNumber === documentNumber,
    );
    if (!due) return false;
    due.times -= 1;
    this.#saved.faults = this.#saved.faults.filter((plan) => plan.times > 0);
    this.#save();
    return true;
  }

  #save(): void {
    this.#store.write(FILE, JSON.stringify(this.#saved));
  }
}
