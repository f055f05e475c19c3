import type { Instant } from '../../../contract/primitives.ts';
import type { Attempt, Webhook, WebhookChanges } from '../../../contract/webhooks.ts';
import { Refusal } from '../../basics/refusal.ts';
import type { Keeper } from '../../directory/stints.ts';
import { gotThrough } from './retries.ts';

/** A secret is derived from its id, so none is stored. */
export interface Endpoint extends Omit<Webhook, 'previousSecretExpiresAt'> {
  secretId: string;
  keeper?: Keeper;
  previousSecret?: { id: string; expiresAt: Instant };
}

export type DisablingCause = NonNullable<Webhook['disabled']>['cause'];

export function viewOfEndpoint(endpoint: Endpoint, now: Instant): Webhook {
  const { secretId: _current, previousSecret: _previous, ...settings } = endpoint;
  return { ...settings, previousSecretExpiresAt: secretInGrace(endpoint, now)?.expiresAt };
}

export function liveSecretIds(endpoint: Endpoint, now: Instant): string[] {
  const previous = secretInGrace(endpoint, now);
  return previous ? [endpoint.secretId, previous.id] : [endpoint.secretId];
}

function secretInGrace({ previousSecret }: Endpoint, now: Instant): Endpoint['previousSecret'] {
  return previousSecret && now < previousSecret.expiresAt ? previousSecret : undefined;
}

export function changeEndpoint(endpoint: Endpoint, changes: WebhookChanges, now: Instant): Endpoint {
  const { name = endpoint.name, url = endpoint.url, events = endpoint.events, enabled } = changes;
  const failing = url === endpoint.url ? endpoint.failing : undefined;
  const changed = { ...endpoint, name, url, events: [...new Set(events)], failing };
  if (enabled === undefined) return changed;
  return enabled ? { ...changed, disabled: undefined } : disable(changed, 'by_admin', now);
}

/** Updates `failing`. Gives back the same object if that has not changed. */
export function afterAttempt(endpoint: Endpoint, attempt: Attempt): Endpoint {
  const { failing } = endpoint;
  if (gotThrough(attempt)) return failing ? { ...endpoint, failing: undefined } : endpoint;
  const { at, status, error } = attempt;
  if (failing && failing.status === status && failing.error === error) return endpoint;
  return { ...endpoint, failing: { since: failing?.since ?? at, status, error } };
}

export function disable(endpoint: Endpoint, cause: DisablingCause, now: Instant): Endpoint {
  return { ...endpoint, disabled: endpoint.disabled ?? { at: now, cause } };
}

export function requireEnabled({ disabled }: Endpoint): void {
  if (disabled) throw new Refusal('webhook_disabled', 'Enable the endpoint first, with {"enabled": true}.');
}
