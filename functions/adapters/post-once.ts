export interface Posting {
  headers: Record<string, string>;
  body: string | Uint8Array<ArrayBuffer>;
  deadline: AbortSignal;
}

export type Posted = { status: number; bytes: Buffer } | { failure: string };

const LARGEST_ANSWER_BYTES = 256 * 1024;

/** For small answers. Never repeated or redirected. The cause of a failure is dropped, as it can quote a header. */
export async function postOnce(url: string, { headers, body, deadline }: Posting): Promise<Posted> {
  try {
    const response = await fetch(url, {
      method: 'POST',
      // No keep-alive: a kept connection may have died while the Lambda was frozen.
      headers: { connection: 'close', ...headers },
      body,
      redirect: 'manual',
      signal: deadline,
    });
    let bytes = Buffer.alloc(0);
    for await (const chunk of response.body ?? []) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > LARGEST_ANSWER_BYTES) return { failure: 'sent too large an answer' };
    }
    return { status: response.status, bytes };
  } catch {
    return { failure: deadline.aborted ? 'did not answer in time' : 'could not be reached' };
  }
}
