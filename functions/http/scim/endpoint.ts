import type { ScimServices } from '../../app/directory/provisioning/users.ts';
import type { Query } from './listing.ts';

export interface ScimCall {
  services: ScimServices;
  /** The address of the endpoint, such as `https://…/scim/v2/Users`. */
  location: string;
  /** Empty in a call to the whole endpoint. */
  id: string;
  query: Query;
  body(): unknown;
}

/** Gives nothing where the answer is 204. */
type Handle = (call: ScimCall) => Promise<object | undefined>;

/** By HTTP method. */
export interface Endpoint {
  all: Record<string, Handle>;
  one: Record<string, Handle>;
}
