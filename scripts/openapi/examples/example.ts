import type { z } from 'zod';
import type { ApiRoutes } from '../../../functions/contract/routes/all.ts';
import type { PublicRoutes } from '../../../functions/contract/routes/public.ts';

export interface SchemaExample {
  schema: z.ZodType;
  value: unknown;
  /** Empty for the schema's usual example. */
  operations: string[];
}

/** Name operations only where the usual example would mislead, as a live key would in the answer to a revocation. */
export function example<Schema extends z.ZodType>(
  schema: Schema,
  value: NoInfer<z.input<Schema>>,
  ...operations: (keyof ApiRoutes | keyof PublicRoutes)[]
): SchemaExample {
  return { schema, value, operations };
}
