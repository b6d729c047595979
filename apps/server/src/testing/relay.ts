import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { once } from 'node:events';

/** A TCP proxy in front of a server, whose connections a test can silence or cut. */
export interface Relay {
  url: string;
  /** The connections that are open now stay open, and carry nothing more in this direction. */
  silence(direction?: 'both' | 'from-server'): void;
  /** While set, new connections are silent too. */
  setBlackHole(on: boolean): void;
  /** Closes every connection. */
  cut(): void;
  /** Closes the next connection on which the server says this, once it has been passed on. */
  cutAfter(text: string): Promise<void>;
  close(): Promise<void>;
}

interface Pair {
  client: Socket;
  server: Socket;
  silent: false | 'both' | 'from-server';
}

export async function startRelay(target: string): Promise<Relay> {
  const url = new URL(target);
  const port = Number(url.port);
  const pairs = new Set<Pair>();
  let blackHole = false;
  let cutTrigger: { text: string; fired(): void } | null = null;

  const listener = createServer({ noDelay: true }, (client) => {
    const pair: Pair = {
      client,
      server: connect({ port, host: '127.0.0.1', noDelay: true }),
      silent: blackHole && 'both',
    };
    pairs.add(pair);
    client.on('data', (chunk) => pair.silent === 'both' || pair.server.write(chunk));
    pair.server.on('data', (chunk) => {
      if (!pair.silent) client.write(chunk);
      if (!cutTrigger || !chunk.includes(cutTrigger.text)) return;
      pair.server.destroy();
      cutTrigger.fired();
      cutTrigger = null;
    });
    client.on('close', () => pair.silent === 'both' || pair.server.end());
    pair.server.on('close', () => pair.silent || client.end());
    for (const end of [client, pair.server]) end.on('error', () => end.destroy());
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  url.port = String((listener.address() as AddressInfo).port);

  function cut(): void {
    for (const { client, server } of pairs) for (const end of [client, server]) end.destroy();
    pairs.clear();
  }
  return {
    url: url.href.replace(/\/$/, ''),
    silence: (direction = 'both') => pairs.forEach((pair) => (pair.silent = direction)),
    setBlackHole: (on) => (blackHole = on),
    cut,
    cutAfter: (text) => new Promise((fired) => (cutTrigger = { text, fired })),
    async close() {
      listener.close();
      cut();
      await once(listener, 'close');
    },
  };
}
