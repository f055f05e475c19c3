import type { Attempt } from '../../../contract/webhooks.ts';

export interface WebhookRequest {
  url: string;
  headers: Record<string, string>;
  body: string;
}

export type WebhookAnswer = Pick<Attempt, 'status' | 'error'> & { retryAfterSeconds?: number };

/** It never throws because of the endpoint: a timeout or a failed connection is an answer with an `error`. */
export type PostWebhook = (request: WebhookRequest) => Promise<WebhookAnswer>;
