import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

/** Systems give connections and `listen(0)` their ports from 32768 up, so none of these is taken by chance. */
export const reservable = { from: 20_000, below: 32_768, blockSize: 16 };

/**
 * Ports for servers that must be told their address, or that stop and start again at it. The first port of
 * their block stays bound until `release`, which keeps every other test process out of the block.
 */
export async function reservePorts(count: number) {
  const { from, below, blockSize } = reservable;
  if (count >= blockSize) throw new Error(`A block has ${blockSize - 1} ports.`);
  for (let first = from; first + blockSize <= below; first += blockSize) {
    const lock = await bind(first);
    if (!lock) continue;
    const ports = Array.from({ length: count }, (_, index) => first + 1 + index);
    const trials = await Promise.all(ports.map(bind));
    await Promise.all(trials.map(close));
    if (trials.every(Boolean)) return { ports, release: () => close(lock) };
    await close(lock);
  }
  throw new Error(`No block of ports from ${from} is free.`);
}

/** An address that refuses connections for as long as this process lives. */
export async function silentOrigin(): Promise<string> {
  return `http://127.0.0.1:${(await reservePorts(1)).ports[0]}`;
}

/** Gives nothing if the port is in use. */
async function bind(port: number): Promise<Server | undefined> {
  const server = createServer().listen(port, '127.0.0.1').unref();
  return once(server, 'listening').then(
    () => server,
    (error) => (error.code === 'EADDRINUSE' ? undefined : Promise.reject(error)),
  );
}

async function close(server?: Server): Promise<void> {
  if (server) await once(server.close(), 'close');
}
