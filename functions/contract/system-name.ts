import { line } from './primitives.ts';

/** The name of another system, or of a kind of record in it, in any script. `isSameSystem` compares two. */
export const SystemName = line(64)
  .normalize('NFKC')
  .overwrite((name) =>
    name
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/ +/g, ' ')
      .trim(),
  )
  .min(1);
