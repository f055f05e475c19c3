import { expect } from 'vitest';
import { inspectPdf } from '../../functions/pdf/inspection/inspect.ts';
import { contract } from './office.ts';

export async function expectSigned(pdf: Buffer, expected: { signatures: number; stampSerial?: string }) {
  expect(pdf.subarray(0, contract.length).equals(contract)).toBe(true);
  const { facts, repaired } = await inspectPdf(pdf);
  expect(repaired).toBeUndefined();
  const { signatures, validSignatures, stampSerial } = facts;
  expect({ signatures, validSignatures, stampSerial }).toEqual({
    ...expected,
    validSignatures: expected.signatures,
  });
}
