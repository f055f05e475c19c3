import { type SyntheticEvent, useState } from 'react';
import { type Fault, useFaultText } from './fault-text.ts';
import { reveal } from './places.ts';

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const typeFaults: Record<string, Fault['code']> = {
  number: 'not_a_number',
  date: 'not_a_date',
  month: 'not_a_month',
  'datetime-local': 'not_a_time',
  email: 'not_an_email',
  url: 'not_a_url',
};

function faultOf(control: Control): Fault {
  const { validity, type } = control;
  const bound = (name: string) => Number(control.getAttribute(name));
  // The browser reports a half-typed date as missing too, but the person believes that they filled it in.
  if (validity.valueMissing && !validity.badInput) return { code: 'required' };
  if (validity.tooShort) return { code: 'too_short', params: { min: bound('minlength') } };
  if (validity.tooLong) return { code: 'too_long', params: { max: bound('maxlength') } };
  if (type === 'number') {
    if (validity.rangeUnderflow) return { code: 'below_minimum', params: { min: bound('min') } };
    if (validity.rangeOverflow) return { code: 'above_maximum', params: { max: bound('max') } };
    if (validity.stepMismatch) return { code: 'not_a_whole_number' };
  }
  return { code: typeFaults[type] ?? 'invalid' };
}

/** The browser stops a form for `required`, `minLength` and the like, but would say why in its own language. */
export function useBrowserCheck(value: unknown) {
  const textOf = useFaultText();
  const [found, setFound] = useState<{ fault: Fault; title?: string; value: unknown }>();
  if (found && found.value !== value) setFound(undefined);

  function onInvalid(event: SyntheticEvent<Control>): void {
    const control = event.currentTarget;
    // This stops the browser's bubble, and its move of the focus.
    event.preventDefault();
    // A field with a `pattern` says what that takes in its `title`.
    const title = control.validity.patternMismatch ? control.title : undefined;
    setFound({ fault: faultOf(control), title, value });
    reveal(control);
    if (control.form?.querySelector(':is(input, select, textarea):invalid') === control) control.focus();
  }
  return { text: found && (found.title || textOf(found.fault)), onInvalid };
}
