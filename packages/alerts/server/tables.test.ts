import { NOW, onEachDatabase } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { subscriptionsIn } from './subscriptions.ts';
import { alertTables, type Subscription } from './tables.ts';
import { vapidKeys } from './vapid-keys.ts';

function subscription(endpoint: string, guest: string, made_at = NOW): Subscription {
  const rest = { p256dh: '', auth: '', language: 'en', sender: '' } as const;
  return { endpoint, guest, device: `${guest}’s token`, made_at, ...rest };
}

onEachDatabase([alertTables], (open) => {
  test('nodes that start together agree on the keys, which then stay', async () => {
    const store = await open();
    const [one, other] = await Promise.all([vapidKeys(store), vapidKeys(store)]);
    expect([other, await vapidKeys(store)]).toEqual([one, one]);
  });

  test('an endpoint has one guest, a guest its latest 20, and they go with it', async () => {
    const store = await open();
    const subscriptions = subscriptionsIn(store);
    const endpoints = async (guest: string): Promise<string[]> =>
      (await subscriptions.of(guest)).map(({ endpoint }) => endpoint);
    for (const id of ['ann', 'bob']) await store.guests.create(id, `${id}’s token`, NOW);
    for (let n = 0; n <= 20; n++) await subscriptions.save(subscription(`${n}`, 'ann', NOW + n));
    await subscriptions.save(subscription('20', 'bob'));
    expect(await endpoints('ann')).toHaveLength(19);
    expect(await endpoints('ann')).not.toContain('0');
    await store.guests.delete('ann');
    expect([await endpoints('ann'), await endpoints('bob')]).toEqual([[], ['20']]);
    await store.guests.revokeTokens('bob');
    expect(await endpoints('bob')).toEqual([]);
  });
});
