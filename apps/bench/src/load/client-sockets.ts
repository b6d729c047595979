import { once } from 'node:events';
import type { Socket } from 'node:net';
import WebSocket from 'ws';

/** A WebSocket that counts what it receives, frame headers included. */
export class CountingSocket {
  #socket: Socket | undefined;
  #closing = false;
  readonly #ws: WebSocket;

  constructor(url: string, hear: (frame: Buffer) => void) {
    this.#ws = new WebSocket(url.replace('http', 'ws'), {
      perMessageDeflate: false,
      skipUTF8Validation: true,
    });
    this.#ws.once('upgrade', ({ socket }) => (this.#socket = socket));
    this.#ws.on('message', hear).on('close', () => {
      if (!this.#closing) throw new Error('The server closed a connection.');
    });
  }

  get bytes(): number {
    return this.#socket?.bytesRead ?? 0;
  }

  send(frame: string | Buffer): void {
    this.#ws.send(frame);
  }

  async close(): Promise<void> {
    this.#closing = true;
    this.#ws.close();
    await once(this.#ws, 'close');
  }
}

/** Just enough of socket.io's protocol to play, so that the generator stays ahead of any server. */
export class MinimalSocketIo {
  readonly webSocket: CountingSocket;
  readonly connected: Promise<void>;
  readonly #answers = new Map<number, (answer: unknown) => void>();
  #asked = 0;
  readonly #namespace: string;

  constructor(
    url: string,
    to: { query?: string; auth?: object; namespace?: string },
    hear: (name: string, ...parts: never[]) => void,
  ) {
    const namespace = (this.#namespace = to.namespace ? `${to.namespace},` : '');
    let opened = (): void => undefined;
    this.connected = new Promise((resolve) => (opened = resolve));
    this.webSocket = new CountingSocket(
      `${url}/socket.io/?EIO=4&transport=websocket&${to.query ?? ''}`,
      (frame) => {
        const text = frame.toString();
        if (text.startsWith('42'))
          hear(...(JSON.parse(text.slice(2 + namespace.length)) as [string]));
        else if (text.startsWith('43')) this.#answered(text);
        else if (text === '2') this.webSocket.send('3');
        else if (text.startsWith('0'))
          this.webSocket.send(`40${namespace}${JSON.stringify(to.auth ?? {})}`);
        else if (text.startsWith('40')) opened();
        else throw new Error(`The server sent ${text}`);
      },
    );
  }

  emit(...parts: unknown[]): void {
    this.webSocket.send(`42${this.#namespace}${JSON.stringify(parts)}`);
  }

  /** Rejects unless the answer is `ok`. */
  command(command: object): Promise<void> {
    const id = this.#asked++;
    this.webSocket.send(`42${id}${JSON.stringify(['command', command])}`);
    return new Promise((resolve, reject) => {
      this.#answers.set(id, (answer) =>
        (answer as { ok: boolean }).ok ? resolve() : reject(new Error(JSON.stringify(answer))),
      );
    });
  }

  #answered(text: string): void {
    const bracket = text.indexOf('[');
    const id = Number(text.slice(2, bracket));
    this.#answers.get(id)?.((JSON.parse(text.slice(bracket)) as unknown[])[0]);
    this.#answers.delete(id);
  }
}
