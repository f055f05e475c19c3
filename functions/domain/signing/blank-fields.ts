import { Refusal } from '../basics/refusal.ts';
import { shorten } from '../basics/values/reading.ts';

/** Refuses a PDF form with empty required fields, since nobody can fill them in once signing has begun. */
export function requireFieldsFilled(fileName: string, fields: string[]): void {
  if (fields.length === 0) return;
  const names = shorten(fields.map((name) => `"${name}"`).join(', '), 600);
  throw new Refusal(
    'pdf_fields_blank',
    `Required fields of the form "${fileName}" are empty: ${names}. Fill them in and upload it again, or send allowBlankFields.`,
    { details: { fields } },
  );
}
