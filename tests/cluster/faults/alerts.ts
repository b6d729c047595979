import { setTimeout as pause } from 'node:timers/promises';
import type { Delivery, PushService } from '@tumbletile/alerts/testing';
import { createNonce } from '@tumbletile/client';
import type { Finding } from './checker.ts';
import { Visitor, type Scene } from './visitor.ts';

/** The alerts of a run, beside the cause that there was for them. */
export interface AlertHistory {
  /** The key that the cluster gave before the first fault. */
  publicKey: string;
  /** By its page, the subscriber whom each room waited on: once to start, to move and for a rematch. */
  rooms: Map<string, string>;
  /** The pages of those that were made after the last fault. */
  afterFaults: string[];
  deliveries: Delivery[];
}

const LAST_ROOMS = 10;
const DELIVERY_MS = 200;

/** Subscribes a new guest, whose id names its endpoint. */
export async function subscribe(scene: Scene, push: PushService): Promise<Visitor> {
  const visitor = await Visitor.arrive(scene);
  const { endpoint, keys } = push.subscribe(visitor.id);
  await visitor.request('POST', '/api/me/push', { endpoint, keys });
  const content = [endpoint, keys.p256dh, keys.auth];
  scene.acknowledged.push({ topic: 'subscription', owner: visitor.id, content });
  return visitor;
}

/** A short leisurely race, whose host is not looking. Gives its page. */
export async function raceUnwatched(
  scene: Scene,
  subscriber: Visitor,
  { rooms }: AlertHistory,
): Promise<string> {
  const { code } = await subscriber.request<{ code: string }>('POST', '/api/rooms', {
    game: 'words',
  });
  rooms.set(`r/${code}`, subscriber.id);
  const [host, rival] = [subscriber.enter(code), (await Visitor.arrive(scene)).enter(code)];
  await host.must({ type: 'settings', leisurely: true });
  await host.must({ type: 'sit', name: 'Ada', nonce: createNonce() });
  await host.must({ type: 'attention', looking: false });
  await rival.must({ type: 'sit', name: 'Ben', nonce: createNonce() });
  await host.must({ type: 'start' });
  await Promise.all([host, rival].map((player) => player.follow(['draw'])));
  await rival.must({ type: 'rematch', nonce: createNonce() });
  for (const { connection } of [host, rival]) connection.close();
  return `r/${code}`;
}

/** Gives a subscriber cause for alerts until one comes. The first may still meet the last fault. */
export async function alertAfterFaults(
  scene: Scene,
  subscriber: Visitor,
  history: AlertHistory,
): Promise<void> {
  while (history.afterFaults.length < LAST_ROOMS && !resumed(history)) {
    await pause(history.afterFaults.length * DELIVERY_MS);
    history.afterFaults.push(await raceUnwatched(scene, subscriber, history));
  }
}

function resumed({ afterFaults, deliveries }: AlertHistory): boolean {
  return deliveries.some(({ alert }) => afterFaults.includes(alert.path));
}

/** An alert is tried once, so a fault may lose it. It never comes twice, astray or under another key. */
export function* checkAlerts(history: AlertHistory): Generator<Finding> {
  const seen = new Set<string>();
  for (const { to, alert, signedBy } of history.deliveries) {
    const detail = `the alert "${alert.title}" of ${alert.path}`;
    if (seen.has(detail)) yield { kind: 'doubled', detail };
    seen.add(detail);
    if (history.rooms.get(alert.path) !== to)
      yield { kind: 'diverged', detail: `${detail} went astray` };
    if (signedBy !== history.publicKey)
      yield { kind: 'unverified', detail: `${detail} has another key` };
  }
  if (!resumed(history)) yield { kind: 'lost', detail: 'no alert came after the faults' };
}
