import type { Language } from '@tumbletile/messages';
import { defineTables } from '@tumbletile/store';

export interface Subscription {
  endpoint: string;
  guest: string;
  /** The hash of the token that subscribed. Signing that device out deletes the row. */
  device: string;
  p256dh: string;
  auth: string;
  language: Language;
  /** How a push service can tell who sends: this server's address. */
  sender: string;
  made_at: number;
}

export const alertTables = defineTables<{
  /** Has one row, which is kept for good: every subscription is bound to its public key. */
  push_keys: { id: 1; public_key: string; private_key: string };
  push_subscriptions: Subscription;
}>({
  name: 'alerts',
  migrations: [
    `create table push_keys (
      id integer primary key,
      public_key text not null,
      private_key text not null
    );
    create table push_subscriptions (
      endpoint text primary key,
      guest text not null,
      device text not null references tokens on delete cascade,
      p256dh text not null,
      auth text not null,
      language text not null,
      sender text not null,
      made_at bigint not null
    );
    create index push_subscriptions_by_guest on push_subscriptions (guest);
    create index push_subscriptions_by_device on push_subscriptions (device);`,
  ],
  tables: { push_keys: {}, push_subscriptions: { guest: 'guest' } },
});
