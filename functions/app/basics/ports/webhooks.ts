import type { Attempt } from '../../../contract/webhooks.ts';

export interface WebhookRequest {
  url: string;
  headers: Record<string, string>;
  body: string;
}

export type WebhookAnswer = Pick<Attempt, 'status' | 'error'> & { retryAfterSeconds?: number };

/** Whatever the other side does is an answer. It never throws for that. */
export type PostWebhook = (request: WebhookRequest) => Promise<WebhookAnswer>;
