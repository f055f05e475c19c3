import { PDF } from '@libpdf/core';
import { sampleOrganisation } from './basics/settings.ts';

const clauses = [
  ['Parties', `${sampleOrganisation} (the Provider) and PT Mitra Sejahtera (the Client).`],
  ['Services', "The Provider maintains the Client's office network in Jakarta for twelve months."],
  ['Fee', 'The Client pays Rp120.000.000 in four equal parts, each within 30 days of its invoice.'],
  ['Signatures', 'The parties sign electronically, and the Provider affixes one e-Meterai.'],
  ['Sample', 'This document is a sample. It binds nobody.'],
];

export async function sampleContract(): Promise<Uint8Array> {
  const pdf = PDF.create();
  const page = pdf.addPage({ size: 'a4' });
  const x = 60;
  page.drawText('Service Agreement', { x, y: 750, size: 24, font: 'Helvetica-Bold' });
  page.drawText('Perjanjian Jasa', { x, y: 728, size: 13, font: 'Helvetica' });
  for (const [index, [heading, text = '']] of clauses.entries()) {
    const y = 670 - index * 58;
    page.drawText(`${index + 1}. ${heading}`, { x, y, size: 12, font: 'Helvetica-Bold' });
    page.drawText(text, { x, y: y - 18, size: 11, font: 'Helvetica' });
  }
  return pdf.save();
}
