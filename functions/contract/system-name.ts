import * as z from 'zod';
import { line } from './primitives.ts';

/** The name of another system, or of a kind of record in it, in any script. `isSameSystem` compares two. */
export const SystemName = z
  .string()
  .normalize('NFKC')
  .overwrite((name) => name.replace(/\p{Default_Ignorable_Code_Point}/gu, '').replace(/ +/g, ' '))
  .pipe(line(64));
