import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

type Received = { path: string; headers: Record<string, string>; body: string };
export type Reply =
  number | { status: number; headers: Record<string, string> } | 'silence' | ((request: Received) => number);

/** A webhook receiver on loopback. It gives the scripted replies in turn, and then the last one for ever. */
export async function startReceiver(...replies: Reply[]) {
  const received: Received[] = [];
  const script: Reply[] = replies.length > 0 ? replies : [200];
  const server = createServer(async (request, response) => {
    const headers = request.headers as Record<string, string>;
    // A sender that is killed halfway has sent nothing.
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    received.push({ path: request.url ?? '', headers, body });
    const next = script.length > 1 ? (script.shift() as Reply) : script[0];
    const reply = typeof next === 'function' ? next(received.at(-1)) : next;
    if (reply === 'silence') return;
    const { status, headers: extra } = typeof reply === 'number' ? { status: reply, headers: {} } : reply;
    response.writeHead(status, extra).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    port,
    url: `http://127.0.0.1:${port}/hooks?token=in-the-query`,
    received,
    events: () => received.map(({ body }) => JSON.parse(body)),
    [Symbol.asyncDispose]: async () => {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
