import { expect, it } from 'vitest';
import { inspectPdf } from '../../../functions/pdf/inspection/inspect.ts';
import { stream } from './build-pdf.ts';
import { form, OTHER_WIDGET, WIDGET } from './forms-to-sign.ts';

const blankIn = async (file) => (await inspectPdf(file)).blankFields;
const one = (entries, widget = WIDGET) =>
  form({ 5: `<< /T (a) ${entries} ${widget} >>`, 9: stream('Some words') });
const withKids = (parent, first, second) =>
  form(
    {
      5: `<< /T (a) ${parent} /Kids [6 0 R 7 0 R] >>`,
      6: `<< /Parent 5 0 R ${first} ${WIDGET} >>`,
      7: `<< /Parent 5 0 R ${second} ${OTHER_WIDGET} >>`,
    },
    { shown: '6 0 R 7 0 R' },
  );
const RADIO = '/FT /Btn /Ff 49154';

it.each([
  ['text with no value', one('/FT /Tx /Ff 2'), ['a']],
  ['text of spaces', one('/FT /Tx /Ff 2 /V <feff00203000>'), ['a']],
  ['text with only a default', one('/FT /Tx /Ff 2 /DV (Name)'), ['a']],
  ['a choice with no value', one('/FT /Ch /Ff 131074 /Opt [(x)] /V ()'), ['a']],
  ['a list with nothing chosen', one('/FT /Ch /Ff 2097154 /Opt [(x)] /V []'), ['a']],
  ['a box that is not ticked', one('/FT /Btn /Ff 2 /V /Off /AS /Off'), ['a']],
  ['a radio group with no choice, once', withKids(RADIO, '/AS /Off', '/AS /Off'), ['a']],
  ['a field that inherits the flag', withKids('/FT /Tx /Ff 2', '/T (b)', '/T (c) /V (x)'), ['a.b']],
  ['only the kid that keeps the flag', withKids('/FT /Tx /Ff 2', '/T (b) /Ff 0', '/T (c)'), ['a.c']],
  ['a field whose flag is on its widget', withKids('/FT /Tx', '/Ff 2', ''), ['a']],
  ['a field in kanji', form({ 5: `<< /FT /Tx /Ff 2 /T <feff6c0f540d> ${WIDGET} >>` }), ['氏名']],
  [
    'a widget that the form does not list',
    form({ 5: `<< /FT /Tx /Ff 2 /T (a) ${WIDGET} >>` }, { fields: '' }),
    ['a'],
  ],
])('names %s', async (_, file, names) => {
  expect(await blankIn(file)).toEqual(names);
});

it.each([
  ['optional text', one('/FT /Tx')],
  ['text of 0', one('/FT /Tx /Ff 2 /V (0)')],
  ['text in a stream', one('/FT /Tx /Ff 2 /V 9 0 R')],
  ['a value that is inherited', withKids('/FT /Tx /Ff 2 /V (x)', '', '')],
  ['a list with a choice', one('/FT /Ch /Ff 2097154 /Opt [(x)] /V [(x)]')],
  ['a box ticked by its value', one('/FT /Btn /Ff 2 /V /Yes')],
  ['a radio group with one button on', withKids(RADIO, '/AS /Off', '/AS /Two')],
  ['a push button', one('/FT /Btn /Ff 65538')],
  ['an empty signature field', one('/FT /Sig /Ff 2')],
  ['a read-only field', one('/FT /Tx /Ff 3')],
  ['a hidden field', one('/FT /Tx /Ff 2', WIDGET.replace('/F 4', '/F 2'))],
  ['a field that only prints', one('/FT /Tx /Ff 2', WIDGET.replace('/F 4', '/F 36'))],
  ['a field with no size', one('/FT /Tx /Ff 2', WIDGET.replace(/\[.*\]/, '[0 0 0 0]'))],
  ['a field on no page', form({ 5: `<< /FT /Tx /Ff 2 /T (a) ${WIDGET} >>` }, { shown: '' })],
])('passes %s', async (_, file) => {
  expect(await blankIn(file)).toBeUndefined();
});
