import { unmarshall } from '@aws-sdk/util-dynamodb';

/** Every row of a local cloud's table, with plain values. Its `data` is still JSON text. */
export async function storedRows(control) {
  return (await control.rows()).map((row) => unmarshall(row));
}
