import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { once } from 'node:events';

/** A stretch of network in front of a server, which a test can break. */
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

interface Line {
  near: Socket;
  far: Socket;
  silent: false | 'both' | 'from-server';
}

export async function startRelay(target: string): Promise<Relay> {
  const url = new URL(target);
  const port = Number(url.port);
  const lines = new Set<Line>();
  let blackHole = false;
  let tripwire: { text: string; tripped(): void } | null = null;

  const server = createServer({ noDelay: true }, (near) => {
    const line: Line = {
      near,
      far: connect({ port, host: '127.0.0.1', noDelay: true }),
      silent: blackHole && 'both',
    };
    lines.add(line);
    near.on('data', (chunk) => line.silent === 'both' || line.far.write(chunk));
    line.far.on('data', (chunk) => {
      if (!line.silent) near.write(chunk);
      if (!tripwire || !chunk.includes(tripwire.text)) return;
      line.far.destroy();
      tripwire.tripped();
      tripwire = null;
    });
    near.on('close', () => line.silent === 'both' || line.far.end());
    line.far.on('close', () => line.silent || near.end());
    for (const end of [near, line.far]) end.on('error', () => end.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String((server.address() as AddressInfo).port);

  function cut(): void {
    for (const { near, far } of lines) for (const end of [near, far]) end.destroy();
    lines.clear();
  }
  return {
    url: url.href.replace(/\/$/, ''),
    silence: (direction = 'both') => lines.forEach((line) => (line.silent = direction)),
    setBlackHole: (on) => (blackHole = on),
    cut,
    cutAfter: (text) => new Promise((tripped) => (tripwire = { text, tripped })),
    async close() {
      server.close();
      cut();
      await once(server, 'close');
    },
  };
}
