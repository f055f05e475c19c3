import { useMutation } from '@tanstack/react-query';
import { createClient, type ParafClient } from 'paraf/client';
import { createContext, use, useRef, useState } from 'react';
import { Attempt, type SentCommand } from './attempt.ts';

/** The client that commands go through. The console gives the one of whoever is signed in. */
export const CommandClient = createContext(createClient({ baseUrl: location.origin }));

export type Work<Input, Result> = (api: ParafClient, input: Input) => Promise<Result>;

/** Where a draft keeps a command until its outcome is known, so that it outlasts a reload. */
export interface SentStore {
  sent: SentCommand | undefined;
  keepSent(sent: SentCommand | undefined): void;
}

interface Options<Input, Result> extends Partial<SentStore> {
  onDone?(result: Result, input: Input): unknown;
}

interface Press<Input, Result> {
  attempt: Attempt;
  /** The function from the first press, with the values that the page had then. */
  work: Work<Input, Result>;
  input: Input;
  isRunning: boolean;
}

/**
 * For a button that sends commands, through the client that `work` is given. A double click runs the work once. After a
 * lost answer, the next press finds out what the first one did, and does nothing twice. Show `error` with `Problem`.
 */
export function useCommand<Input = void, Result = unknown>(
  work: Work<Input, Result>,
  { sent, keepSent, onDone }: Options<Input, Result> = {},
) {
  const client = use(CommandClient);
  const open = useRef<Press<Input, Result>>(undefined);
  const [isInDoubt, setInDoubt] = useState(sent !== undefined);

  async function run(press: Press<Input, Result>): Promise<Result> {
    const { attempt } = press;
    try {
      const result = await press.work(await attempt.clientOn(client, keepSent), press.input);
      attempt.isInDoubt = false;
      return result;
    } finally {
      press.isRunning = false;
      setInDoubt(attempt.isInDoubt);
      if (!attempt.isInDoubt) keepSent?.(undefined);
      if (!attempt.isInDoubt && open.current === press) open.current = undefined;
    }
  }
  const { mutate, variables, data, error, isPending, reset } = useMutation({
    mutationFn: run,
    onSuccess: (result, { input }) => onDone?.(result, input),
  });

  /** `onSuccess` is not called once the page has moved on. */
  function press(input: Input, onSuccess?: (result: Result) => void): void {
    const last = open.current;
    const next =
      last && JSON.stringify(last.input) === JSON.stringify(input)
        ? last
        : { attempt: new Attempt(last ? undefined : sent), work, input, isRunning: false };
    if (next.isRunning) return;
    next.isRunning = true;
    open.current = next;
    mutate(next, { onSuccess: (result) => onSuccess?.(result) });
  }
  return { press, input: variables?.input, data, error, isPending, isInDoubt, reset };
}
