import type Big from 'big.js';
import { stringify } from 'csv-stringify/sync';
import type { Separator } from '../../contract/primitives.ts';
import type { TextFile } from '../../contract/routes/route.ts';
import type { Table } from '../../domain/basics/csv-table.ts';

const separators = {
  comma: { delimiter: ',', decimalSign: '.', beforeFormula: /;(?=[\s"]*[=+\-@＝＋－＠])/g },
  semicolon: { delimiter: ';', decimalSign: ',', beforeFormula: /,(?=[\s"]*[=+\-@＝＋－＠])/g },
};

/** Excel reads UTF-8 only after a byte order mark. */
export function csvFile(name: string, rows: Table, separator: Separator): TextFile {
  return { name: `${name}.csv`, text: `\uFEFF${csvLines(rows, separator)}` };
}

/** Escapes cells that start like a formula, since Excel would run them. */
export function csvLines(rows: Table, separator: Separator): string {
  const { delimiter, decimalSign, beforeFormula } = separators[separator];
  return stringify(rows, {
    delimiter,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
    escape_formulas: true,
    cast: {
      // An Excel that expects the other separator splits cells at it, so escape a formula after that separator too.
      string: (cell) => cell.replace(beforeFormula, "$&'"),
      // A negative amount is no formula, and must stay a number.
      object: (amount: object) => ({
        value: (amount as Big).toFixed().replace('.', decimalSign),
        escape_formulas: false,
      }),
    },
  });
}
