import { createPool } from '@tumbletile/store';
import type { Pool, PoolClient } from 'pg';

export interface PostgresLink {
  /** As much of a pool as socket.io's adapter uses. */
  pool: Pool;
  close(): Promise<void>;
}

/**
 * Two connections for the adapter. One sends, so messages keep their order. The other listens: when
 * it drops, the adapter asks for another and never gives the old one back, so that is done here.
 */
export async function openLink(url: string): Promise<PostgresLink> {
  const sending = await createPool(url, 1);
  const listening = await createPool(url, 1);
  let hangUp = (): void => undefined;

  async function connect(): Promise<PoolClient> {
    hangUp();
    // After a refusal the adapter would try again for ever, and keep the process alive.
    if (listening.ending) return new Promise(() => undefined);
    const client = await listening.connect();
    const release = client.release.bind(client);
    client.release = () => undefined;
    hangUp = () => {
      hangUp = () => undefined;
      client.removeAllListeners('end');
      release(true);
    };
    return listening.ending ? connect() : client;
  }

  return {
    pool: { connect, query: sending.query.bind(sending) } as Pool,
    async close() {
      hangUp();
      await Promise.all([sending.end(), listening.end()]);
    },
  };
}
