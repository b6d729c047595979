import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { PeerMessage, Peers } from '@tumbletile/runtime';
import { createPool } from '@tumbletile/store';
import type { Logger } from 'pino';
import { notificationReader, toNotifications } from './notifications.ts';

const CHANNEL = 'tumbletile';
const SEND = `select pg_notify('${CHANNEL}', piece) from unnest($1::text[]) piece`;
/** A busy node gathers its messages for this long, since each sending is a database transaction. */
const GATHER_MS = 10;
const RECONNECT_MS = 500;

/** Reaches the other nodes of a database by `NOTIFY`, which writes to no table. */
export async function joinPeers(url: string, logger: Logger): Promise<Peers> {
  const self = randomUUID();
  // One connection listens, and one sends a batch at a time, so messages keep their order.
  const pool = await createPool(url, 2);
  const lost = (error: unknown): void =>
    logger.debug(`A message between nodes was lost: ${(error as Error).message}`);
  const waiting: PeerMessage[] = [];
  let sending: Promise<void> | null = null;
  let hear: (message: PeerMessage) => void = () => undefined;
  let stopListening = (): void => undefined;
  let closed = false;

  async function sendAll(): Promise<void> {
    while (waiting.length > 0) {
      await pool.query(SEND, [toNotifications(self, waiting.splice(0))]).catch(lost);
      await pause(GATHER_MS);
    }
    sending = null;
  }

  /** Resolves when the connection drops, or the node closes. */
  async function listen(listening: () => void): Promise<void> {
    const client = await pool.connect();
    const read = notificationReader(self, (batch) => (batch as PeerMessage[]).forEach(hear));
    client.on('notification', ({ payload = '' }) => {
      try {
        read(payload);
      } catch (error) {
        lost(error);
      }
    });
    await new Promise<void>((resolve, reject) => {
      client.once('end', (stopListening = resolve));
      client.query(`LISTEN ${CHANNEL}`).then(closed ? () => resolve() : listening, reject);
    }).finally(() => client.release(true));
  }

  // Start-up waits for the first attempt to listen, so that no message about a player is missed.
  await new Promise<void>((tried) => {
    void (async () => {
      while (!closed) {
        await listen(tried).catch(lost).then(tried);
        await pause(RECONNECT_MS, undefined, { ref: false });
      }
    })();
  });

  return {
    tell(message) {
      if (closed) return;
      waiting.push(message);
      sending ??= sendAll();
    },
    listen: (listener) => void (hear = listener),
    async close() {
      closed = true;
      stopListening();
      await sending;
      await pool.end();
    },
  };
}
