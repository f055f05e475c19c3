import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { reservable, reservePorts } from '../support/reserved-ports.ts';

async function listenOn(port) {
  const server = createServer().listen(port, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return server.address().port;
}

async function reserve(count) {
  const { ports, release } = await reservePorts(count);
  onTestFinished(release);
  return ports;
}

describe('the ports that tests reserve for a server', () => {
  it('are given to nobody else while no server has bound them', async () => {
    const ports = (await Promise.all([reserve(8), reserve(8), reserve(1)])).flat();
    expect(new Set(ports).size).toBe(17);
    expect(await Promise.all(ports.map(listenOn))).toEqual(ports);
  });

  it('are below those that the system hands out', async () => {
    expect(Math.max(...(await reserve(8)))).toBeLessThan(reservable.below);
    for (let trial = 0; trial < 20; trial += 1)
      expect(await listenOn(0)).toBeGreaterThanOrEqual(reservable.below);
  });

  it('leave out one that a server still has', async () => {
    const { ports, release } = await reservePorts(2);
    await listenOn(ports[1]);
    await release();
    expect(await reserve(2)).not.toContain(ports[1]);
  });
});
