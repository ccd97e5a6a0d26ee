import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Handler } from '@verbatim-memory/server';

/** Just under the 30 seconds after which most platforms kill a process that they have asked to stop. */
const GRACE_MS = 25_000;
/** Longer than a load balancer keeps an idle connection, so that it never sends on one that is being closed. */
const KEEP_ALIVE_MS = 65_000;
const SIGNALS = ['SIGTERM', 'SIGINT'];

/** Serves until SIGTERM or SIGINT. `stopped` settles once the requests that were then under way are answered. */
export async function listen(
  handler: Handler,
  { host, port }: { host: string; port: number },
): Promise<{ url: string; stopped: Promise<unknown> }> {
  const answer = getRequestListener(handler);
  const underWay = new Set<ServerResponse>();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    underWay.add(response);
    response.once('close', () => {
      underWay.delete(response);
      if (!server.listening) drain();
    });
    if (!server.listening) drain();
    void answer(request, response);
  });

  /** A client that keeps its connection busy, or open and silent, must not keep the server up. */
  function drain(): void {
    for (const response of underWay) response.shouldKeepAlive = false;
    if (underWay.size === 0) server.closeAllConnections();
  }

  function stop(): void {
    // A second signal ends the process at once.
    for (const signal of SIGNALS) process.off(signal, stop);
    server.close();
    drain();
    setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
  }

  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'it is in use' : error.message;
    throw new Error(`Cannot listen on port ${port} of ${host}: ${cause}. Choose another --port or --host.`);
  });
  for (const signal of SIGNALS) process.on(signal, stop);
  const { address, family, port: given } = server.address() as AddressInfo;
  return { url: `http://${family === 'IPv6' ? `[${address}]` : address}:${given}`, stopped: once(server, 'close') };
}
