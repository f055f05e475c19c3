import { type PDF, PdfArray, type PdfDict, type PdfObject, PdfStream } from '@libpdf/core';
import { dictAt, dictsAt, numberAt, resolved, searchable, textAt } from './document.ts';
import { type Field, readFields } from './fields.ts';
import { readPageTree, rectangleAt } from './pages.ts';

/** The list is kept in the document's row, which has to stay small. */
const MOST_FIELDS = 100;
const LONGEST_NAME = 100;

const READ_ONLY = 1;
const REQUIRED = 2;
const PUSH_BUTTON = 1 << 16;
const HIDDEN_OR_UNSEEN = 2 | 32;

/** A widget, then the fields above it, from which it inherits. */
type Lineage = PdfDict[];

/** The names of the required fields that a person could have filled in and did not, by page. */
export function readBlankFields(pdf: PDF): string[] {
  const fields = new Map(readFields(pdf).map((field) => [field.dict, field]));
  const widgets = readPageTree(pdf)
    .pages.flatMap(({ dict }) => dictsAt(pdf, dict, 'Annots'))
    .filter((annotation) => fields.has(annotation) || textAt(pdf, annotation, 'Subtype') === 'Widget')
    .map((widget) => {
      const lineage = lineageOf(pdf, widget, fields);
      return { widget, lineage, name: nameOf(pdf, lineage) };
    });
  // Widgets of one name are one field: a radio button is blank only if its whole group is.
  const filled = new Set(widgets.filter(({ lineage }) => isFilled(pdf, lineage)).map(({ name }) => name));
  const blank = widgets
    .filter(
      ({ widget, lineage, name }) => !filled.has(name) && mustBeFilled(pdf, lineage) && isShown(pdf, widget),
    )
    .map(({ name }) => [...name].slice(-LONGEST_NAME).join('') || '?');
  return [...new Set(blank)].slice(0, MOST_FIELDS);
}

/** Merging files often leaves a widget out of the form's tree, and viewers show it all the same. */
function lineageOf(pdf: PDF, widget: PdfDict, fields: Map<PdfDict, Field>): Lineage {
  const lineage = new Set([widget]);
  // A Set's iterator also visits entries added during the loop. A Set holds no duplicates, so a cycle of /Parent
  // links ends it.
  for (const dict of lineage) {
    const parent = fields.get(dict)?.parent?.dict ?? dictAt(pdf, dict, 'Parent');
    if (parent) lineage.add(parent);
  }
  return [...lineage];
}

function nameOf(pdf: PDF, lineage: Lineage): string {
  return lineage
    .flatMap((dict) => textAt(pdf, dict, 'T') || [])
    .reverse()
    .join('.');
}

function holderOf(pdf: PDF, lineage: Lineage, key: string): PdfDict | undefined {
  return lineage.find((dict) => resolved(pdf, dict.get(key)));
}

function typeOf(pdf: PDF, lineage: Lineage): string | undefined {
  return textAt(pdf, holderOf(pdf, lineage, 'FT'), 'FT');
}

/** Signature fields are left out because they are filled by signing, and push buttons because they have no value. */
function mustBeFilled(pdf: PDF, lineage: Lineage): boolean {
  const flags = numberAt(pdf, holderOf(pdf, lineage, 'Ff'), 'Ff') ?? 0;
  const type = typeOf(pdf, lineage);
  const holdsValue = type === 'Tx' || type === 'Ch' || (type === 'Btn' && !(flags & PUSH_BUTTON));
  return holdsValue && (flags & (REQUIRED | READ_ONLY)) === REQUIRED;
}

function isShown(pdf: PDF, widget: PdfDict): boolean {
  const flags = numberAt(pdf, widget, 'F') ?? 0;
  return !(flags & HIDDEN_OR_UNSEEN) && rectangleAt(pdf, widget, 'Rect') !== undefined;
}

/** Some fillers tick a box by its value alone, and others by its appearance alone. */
function isFilled(pdf: PDF, lineage: Lineage): boolean {
  const holder = holderOf(pdf, lineage, 'V');
  if (typeOf(pdf, lineage) === 'Btn')
    return [textAt(pdf, holder, 'V'), textAt(pdf, lineage[0], 'AS')].some(
      (state) => state && state !== 'Off',
    );
  const value = resolved(pdf, holder?.get('V'));
  const values = value instanceof PdfArray ? value.toArray().map((one) => resolved(pdf, one)) : [value];
  return values.some((one) => textIn(one).trim() !== '');
}

function textIn(value: PdfObject | undefined): string {
  if (value instanceof PdfStream) return searchable(value.getDecodedData()).toString('latin1');
  if (value?.type === 'string') return value.asString();
  return value?.type === 'name' || value?.type === 'number' ? String(value.value) : '';
}
