import { createApi } from '@tumbletile/client';
import { createFeatures, throwDice, type Device } from '@tumbletile/server/testing';
import { linkedPeers, type TestOptions, type TestServer } from '@tumbletile/server/testing';
import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import type { AlertsServer } from './index.ts';
import { subscriptionsIn } from './subscriptions.ts';
import { startPushService, type PushService } from './testing/push-service.ts';

/** Ana gets the first place in the order. */
const DICE = [6, 1];

async function node(push: PushService, options: TestOptions = {}) {
  const features = createFeatures(push.settings);
  const { settled } = features.find((feature) => 'settled' in feature) as AlertsServer;
  return { ...(await serverForTest({ features, dice: DICE, ...options })), settled };
}

async function setUp(options?: TestOptions) {
  const push = await startPushService();
  onTestFinished(push.close);
  return { push, ...(await node(push, options)) };
}

function subscribe(server: TestServer, { token }: Device, subscription: object): Promise<void> {
  return createApi(server.url, token).request('POST', '/api/me/push', subscription);
}

async function goAway(device: Device, witness: Device): Promise<void> {
  device.close();
  await witness.until(({ presence }) => presence.away.includes(device.seat));
}

async function twoAtTable(server: TestServer): Promise<[Device, Device]> {
  return (await server.match('snakes', ['Ana', 'Ben'])) as [Device, Device];
}

test('a player who is away gets one alert, signed, encrypted and in each device’s language', async () => {
  const { server, push, settled } = await setUp();
  const [ana, ben] = await twoAtTable(server);
  await subscribe(server, ben, { ...push.subscribe('phone'), language: 'es' });
  await subscribe(server, ben, { ...push.subscribe('tablet'), language: 'ar' });
  await subscribe(server, ana, push.subscribe('ana'));
  await goAway(ben, ana);
  await ana.move({ type: 'roll' });
  await ana.must({ type: 'settings', locked: true });
  await settled();

  const [phone, tablet, ...more] = push.deliveries.toSorted((a, b) => a.to.localeCompare(b.to));
  expect(more).toEqual([]);
  expect(phone?.alert).toEqual({
    title: 'Te toca',
    body: 'Tu partida con Ana',
    lang: 'es',
    dir: 'ltr',
    path: `r/${ana.code}`,
    waiting: 1,
  });
  expect(tablet?.alert).toMatchObject({ title: 'دورك', dir: 'rtl' });
  expect(await createApi(server.url).request('GET', '/api/push')).toEqual({
    publicKey: phone?.signedBy,
  });
  expect(JSON.stringify(phone?.headers)).not.toContain(ana.code);
});

test('no alert goes to a player who is looking, and a hidden page is not looking', async () => {
  const { server, push, settled } = await setUp();
  const [ana, ben] = await twoAtTable(server);
  await subscribe(server, ben, push.subscribe('ben'));
  await throwDice([ana, ben], 2);
  await settled();
  expect(push.deliveries).toEqual([]);

  await ben.must({ type: 'attention', looking: false });
  await throwDice([ana, ben], 4);
  await settled();
  const [first, second] = push.deliveries;
  expect(push.deliveries).toHaveLength(2);
  expect(second?.headers.topic).toBe(first?.headers.topic ?? 'a topic');

  await ben.must({ type: 'attention', looking: true });
  await throwDice([ana, ben], 2);
  await settled();
  expect(push.deliveries).toHaveLength(2);
});

test('a start and a rematch that wait on someone are told too', async () => {
  const { server, push, settled } = await setUp();
  const [ana] = (await server.lobby('words', ['Ana'])) as [Device];
  await subscribe(server, ana, push.subscribe('ana'));
  await ana.must({ type: 'attention', looking: false });
  const ben = await server.connect(ana.code);
  await ben.must({ type: 'sit', name: 'Ben' });
  await settled();
  await ana.must({ type: 'attention', looking: true });
  await ana.must({ type: 'start' });
  await ben.until(({ room }) => room.phase === 'playing');
  for (const device of [ana, ben]) await device.must(device.moveCommand({ type: 'give-up' }));
  await goAway(ana, ben);
  await ben.must({ type: 'rematch' });
  await settled();
  expect(push.deliveries.map(({ alert }) => alert.title)).toEqual(['Ready to start', 'Rematch?']);
});

test('in a leisurely room, a bot between two players moves with no one there', async () => {
  const { server, clock, push } = await setUp();
  const [ana] = (await server.lobby('snakes', ['Ana'])) as [Device];
  await ana.must({ type: 'settings', leisurely: true });
  await ana.must({ type: 'add-bot' });
  const ben = await server.connect(ana.code);
  await ben.must({ type: 'sit', name: 'Ben' });
  await subscribe(server, ben, push.subscribe('ben'));
  await ana.must({ type: 'start' });
  await goAway(ben, ana);
  await ana.move({ type: 'roll' });
  ana.close();
  await expect.poll(() => server.connectionsTo(ana.code)).toEqual([]);
  clock.advance(2000);
  expect((await push.delivered(1))[0]?.alert.body).toBe('Your game with Ana and Pip');
});

test('with two nodes, one alert is sent, and none to someone who looks on the other', async () => {
  const [one, other] = linkedPeers();
  const first = await setUp({ peers: one });
  const second = await node(first.push, { peers: other, store: first.server.services.store });
  const [ana, early] = await twoAtTable(first.server);
  await goAway(early, ana);
  const ben = await second.server.connect(ana.code, early.token);
  await ana.until(({ presence }) => presence.away.length === 0);
  await subscribe(second.server, ben, first.push.subscribe('ben'));
  await throwDice([ana, ben], 2);
  await ben.must({ type: 'attention', looking: false });
  await throwDice([ana, ben], 1);
  await Promise.all([first.settled(), second.settled()]);
  expect(first.push.deliveries).toHaveLength(1);
});

test('a silent service delays no move, a redirect is not followed, and an expired subscription goes', async () => {
  const { server, push } = await setUp({ logger: pino({ level: 'silent' }) });
  const [ana, ben] = await twoAtTable(server);
  const answers = { silent: 'never', moved: 307, broken: 500, expired: 410 } as const;
  for (const [name, answer] of Object.entries(answers)) {
    push.answers.set(name, answer);
    await subscribe(server, ben, push.subscribe(name));
  }
  await ben.must({ type: 'attention', looking: false });
  await throwDice([ana, ben], 1);
  await push.delivered(4);
  const { id } = await createApi(server.url, ben.token).me();
  await expect.poll(() => subscriptionsIn(server.services.store).of(id)).toHaveLength(3);
  await throwDice([ana, ben], 2);
  expect((await push.delivered(7)).map(({ to }) => to).toSorted()).toEqual(
    'broken broken expired moved moved silent silent'.split(' '),
  );
  push.close();
});

test('alerts end when they are turned off, or their device is signed out', async () => {
  const { server, push, settled } = await setUp();
  const [ana, ben] = await twoAtTable(server);
  const api = createApi(server.url, ben.token);
  const { key } = await api.request<{ key: string }>('POST', '/api/me/recovery-key');
  const laptop = createApi(
    server.url,
    (await api.request<{ token: string }>('POST', '/api/recoveries', { key })).token,
  );
  await laptop.request('POST', '/api/me/push', push.subscribe('laptop'));
  await subscribe(server, ben, push.subscribe('phone'));
  await api.request('DELETE', '/api/me/push');
  await laptop.request('DELETE', '/api/me/devices/current');
  await goAway(ben, ana);
  await ana.must(ana.moveCommand({ type: 'roll' }));
  await settled();
  expect(push.deliveries).toEqual([]);
});

test('a subscription is refused for an origin that is not listed, or keys that are none', async () => {
  const { server, push } = await setUp();
  const { api } = await server.guest();
  const good = push.subscribe('good');
  for (const [change, reason] of [
    [{ endpoint: good.endpoint.replace('https', 'http') }, 'alerts.unknown-service'],
    [{ endpoint: server.url.replace('http', 'https') }, 'alerts.unknown-service'],
    [{ keys: { ...good.keys, auth: 'short' } }, 'alerts.bad-keys'],
    [{ keys: { ...good.keys, p256dh: `B${'A'.repeat(86)}` } }, 'alerts.bad-keys'],
  ] as const) {
    const answer = api.request('POST', '/api/me/push', { ...good, ...change });
    await expect(answer).rejects.toMatchObject({ code: 'bad-request', reason });
  }
});
