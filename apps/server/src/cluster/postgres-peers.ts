import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { PeerMessage } from '@tumbletile/runtime';
import { createPool } from '@tumbletile/store';
import type { Logger } from 'pino';
import type { Link } from './link.ts';
import { notificationReader, toNotifications } from './notifications.ts';

const SEND =
  'select pg_notify(channel, piece) from unnest($1::text[], $2::text[]) _ (channel, piece)';
/** A busy node gathers its messages for this long, since each sending is a database transaction. */
const GATHER_MS = 10;
const RECONNECT_MS = 500;

/** Each node listens on a channel of its own, and on one for all. */
const channelOf = (node?: string): string => (node ? `tumbletile_${node}` : 'tumbletile');

/** Reaches the other nodes of a database by `NOTIFY`, which writes to no table. */
export async function joinPeers(url: string, logger: Logger): Promise<Link> {
  const self = randomBytes(8).toString('hex');
  // One connection listens, and one sends a batch at a time, so messages keep their order.
  const pool = await createPool(url, 2);
  /** Messages that follow one another to the same place travel together. */
  const waiting: { to: string | undefined; messages: PeerMessage[] }[] = [];
  let sending: Promise<void> | null = null;
  let hear: (message: PeerMessage, from: string) => void = () => undefined;
  let missed = (): void => undefined;
  let stopListening = (): void => undefined;
  let closed = false;

  function lost(error: unknown): void {
    logger.debug(`A message between nodes was lost: ${(error as Error).message}`);
    missed();
  }

  async function sendAll(): Promise<void> {
    while (waiting.length > 0) {
      const all = waiting
        .splice(0)
        .flatMap(({ to, messages }, serial) =>
          toNotifications(self, serial, messages).map((piece) => ({ to, piece })),
        );
      const columns = [all.map(({ to }) => channelOf(to)), all.map(({ piece }) => piece)];
      await pool.query(SEND, columns).catch(lost);
      await pause(GATHER_MS);
    }
    sending = null;
  }

  /** Resolves when the connection drops, or the node closes. */
  async function listen(listening: () => void): Promise<void> {
    const client = await pool.connect();
    const read = notificationReader(self, (batch, from) => {
      for (const message of batch as PeerMessage[]) hear(message, from);
    });
    client.on('notification', ({ payload = '' }) => {
      try {
        read(payload);
      } catch (error) {
        lost(error);
      }
    });
    await new Promise<void>((resolve, reject) => {
      client.once('end', (stopListening = resolve));
      client
        .query(`LISTEN ${channelOf()}; LISTEN ${channelOf(self)}`)
        .then(closed ? () => resolve() : listening, reject);
    }).finally(() => client.release(true));
  }

  // Start-up waits for the first attempt to listen, so that no message about a player is missed.
  await new Promise<void>((tried) => {
    void (async () => {
      while (!closed) {
        await listen(() => (missed(), tried()))
          .catch(lost)
          .then(tried);
        await pause(RECONNECT_MS, undefined, { ref: false });
      }
    })();
  });

  return {
    tell(message, to) {
      if (closed) return;
      const last = waiting.at(-1);
      if (last && last.to === to) last.messages.push(message);
      else waiting.push({ to, messages: [message] });
      sending ??= sendAll();
    },
    listen(listener, onMissed = missed) {
      [hear, missed] = [listener, onMissed];
    },
    async close() {
      closed = true;
      stopListening();
      await sending;
      await pool.end();
    },
  };
}
