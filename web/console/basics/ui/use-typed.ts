import { useState } from 'react';

/** A form's values. `bind` gives a field its value, and the name that the API's faults go by. */
export function useTyped<Values extends object>(initial: Values) {
  const [typed, setTyped] = useState(initial);
  const change = (changes: Partial<Values>) => setTyped((before) => ({ ...before, ...changes }));
  const bind = <Name extends keyof Values & string>(name: Name) => ({
    name,
    value: typed[name],
    onChange: (value: Values[Name]) => setTyped((before) => ({ ...before, [name]: value })),
  });
  return { typed, change, bind };
}

/** Only what was edited is sent, so that a colleague's change to the rest is not undone. */
export function editsOf<Values extends object>(opened: Values, typed: Values): Partial<Values> {
  const isEdited = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(opened[name as keyof Values]);
  return Object.fromEntries(Object.entries(typed).filter(isEdited)) as Partial<Values>;
}
