import { providerCallbackRoutes } from './envelopes.ts';
import { outsideSignerRoutes } from './signatures.ts';

export const publicRoutes = { ...outsideSignerRoutes, ...providerCallbackRoutes };
export type PublicRoutes = typeof publicRoutes;
