import { type ComponentType, lazy } from 'react';

/** `lazy`, for a component that is not its module's default. */
export function lazyExport<Name extends string, Props>(
  load: () => Promise<Record<Name, ComponentType<Props>>>,
  name: Name,
) {
  return lazy(async () => ({ default: (await load())[name] }));
}
