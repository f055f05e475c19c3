import type { Call, UseCase } from '../app/basics/call.ts';
import type { Route } from '../contract/routes/route.ts';

export interface Binding {
  route: Route;
  useCase(call: Call, input: never): Promise<unknown>;
}

/** Pairs a route with its use case. A call fails to compile if the use case does not take the route's input or give its answer. */
export type Bind = <R extends Route>(route: R, useCase: NoInfer<UseCase<R, Call>>) => Binding;
