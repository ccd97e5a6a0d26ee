import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** What happens to a request: lost on the way there, answered into a broken link, or never answered. */
export type Mishap = 'lose request' | 'lose answer' | 'fall silent';

export interface Relay {
  url: string;
  /** Requests that were answered. */
  roundTrips: number;
  /** Applies to the next `times` requests that hold `text`. */
  spoil(text: string, mishap: Mishap, times?: number): void;
  /** Each connection that is open now meets this at its next request, and gives no sign before. */
  killQuietly(mishap: Mishap): void;
  stop(): Promise<void>;
}

/** Stands between a client and a test server, to count round trips and to break the link at a chosen moment. */
export async function startRelay(serverUrl: string): Promise<Relay> {
  const target = new URL(serverUrl);
  const sockets = new Set<Socket>();
  const doomed = new Map<Socket, Mishap>();
  let plan = { text: '', mishap: 'lose request' as Mishap, times: 0 };

  const listener = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: target.hostname, port: Number(target.port), noDelay: true });
    let awaitingAnswer = false;
    let mishap: Mishap | undefined;
    const cut = (): void => {
      client.destroy();
      server.destroy();
    };
    for (const socket of [client, server]) {
      sockets.add(socket);
      socket.on('error', cut).on('close', cut);
    }
    client.on('data', (request: Buffer) => {
      if (plan.times > 0 && request.includes(plan.text)) {
        plan.times--;
        mishap = plan.mishap;
      }
      mishap = doomed.get(client) ?? mishap;
      awaitingAnswer = true;
      if (mishap === 'lose request') cut();
      else if (mishap !== 'fall silent') server.write(request);
    });
    server.on('data', (answer: Buffer) => {
      if (awaitingAnswer) relay.roundTrips++;
      awaitingAnswer = false;
      if (mishap === 'lose answer') cut();
      else client.write(answer);
    });
  });
  await new Promise<void>((resolve) => listener.listen(0, '127.0.0.1', resolve));

  const url = new URL(serverUrl);
  url.port = String((listener.address() as AddressInfo).port);
  const relay: Relay = {
    url: url.href,
    roundTrips: 0,
    spoil(text, mishap, times = 1) {
      plan = { text, mishap, times };
    },
    killQuietly(mishap) {
      for (const socket of sockets) doomed.set(socket, mishap);
    },
    stop() {
      for (const socket of sockets) socket.destroy();
      return new Promise((resolve) => listener.close(() => resolve()));
    },
  };
  return relay;
}
