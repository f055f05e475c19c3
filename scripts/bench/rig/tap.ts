import type { Handler } from '../../../lib/local/cloud/server.ts';

export interface AwsCall {
  service: string;
  /** As `X-Amz-Target` names it, or else the HTTP method. */
  operation: string;
  /** The bodies of a JSON protocol. Others, such as documents, are left empty. */
  input: string;
  output: string;
}

/** After this long without a new call, the calls that are held count as one round trip. */
const QUIET_MS = 120;

export type Tap = ReturnType<typeof createTap>;

/** Sees the calls to AWS. It adds no work to them unless it is asked to look. */
export function createTap() {
  let recording: AwsCall[] | undefined;
  let gate: (() => Promise<void>) | undefined;

  async function intercept(service: string, request: Request, serve: Handler): Promise<Response> {
    await gate?.();
    if (!recording) return serve(request);
    const target = request.headers.get('x-amz-target');
    const call = { service, operation: target?.split('.').at(-1) ?? request.method, input: '', output: '' };
    recording.push(call);
    if (!target) return serve(request);
    call.input = await request.clone().text();
    const response = await serve(request);
    call.output = await response.clone().text();
    return response;
  }

  async function record(work: () => Promise<unknown>): Promise<AwsCall[]> {
    const calls: AwsCall[] = [];
    recording = calls;
    await work().finally(() => {
      recording = undefined;
    });
    return calls;
  }

  /**
   * Counts round trips: holds calls until no more come, then releases them together. Gives the size of each such wave.
   */
  async function waves(work: () => Promise<unknown>): Promise<number[]> {
    const sizes: number[] = [];
    const held: (() => void)[] = [];
    let timer: NodeJS.Timeout | undefined;
    const letGo = () => {
      sizes.push(held.length);
      for (const release of held.splice(0)) release();
    };
    gate = () =>
      new Promise((release) => {
        held.push(release);
        clearTimeout(timer);
        timer = setTimeout(letGo, QUIET_MS);
      });
    await work().finally(() => {
      gate = undefined;
    });
    return sizes;
  }

  return { intercept, record, waves };
}
