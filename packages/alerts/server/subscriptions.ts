import type { Store } from '@tumbletile/store';
import { alertTables, type Subscription } from './tables.ts';

const KEPT_PER_GUEST = 20;

export interface Subscriptions {
  of(guest: string): Promise<Subscription[]>;
  /** In place of any with that endpoint: a browser has one, whoever is its guest. */
  save(subscription: Subscription): Promise<void>;
  deleteEndpoint(endpoint: string): Promise<void>;
  deleteDevice(device: string): Promise<void>;
}

export function subscriptionsIn(store: Store): Subscriptions {
  const db = store.queries(alertTables);
  const all = db.selectFrom('push_subscriptions');
  const deleting = db.deleteFrom('push_subscriptions');

  return {
    of: (guest) => all.selectAll().where('guest', '=', guest).execute(),

    async save(subscription) {
      const { endpoint, guest } = subscription;
      const others = all
        .select('endpoint')
        .where('guest', '=', guest)
        .where('endpoint', '!=', endpoint);
      const latest = others.orderBy('made_at', 'desc').limit(KEPT_PER_GUEST - 1);
      await store.tryWrite(
        deleting.where('endpoint', 'in', others).where('endpoint', 'not in', latest),
      );
      await db
        .insertInto('push_subscriptions')
        .values(subscription)
        .onConflict((conflict) => conflict.column('endpoint').doUpdateSet(subscription))
        .execute();
    },

    deleteEndpoint: (endpoint) => store.tryWrite(deleting.where('endpoint', '=', endpoint)),

    async deleteDevice(device) {
      await deleting.where('device', '=', device).execute();
    },
  };
}
