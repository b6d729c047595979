import { enter, playActions, type Device, type TestGuest } from '@tumbletile/server/testing';
import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { RELAXED, type Action } from '@tumbletile/words/rules';
import type { Challenge, ChallengeLink } from '../rules/index.ts';
import { expect, test } from 'vitest';

const DECK = 'WHALETIGER';
const spell = (length: number): Action[] => [
  ...Array<Action[]>(length).fill(['draw', 'end']).flat(),
  'score',
];

test('a friend plays the same deck and options, and is told only the score to beat', async () => {
  const { server } = await serverForTest({ deck: DECK });
  const options = { ...RELAXED, tiles: 10 };
  const [ann, bo] = await server.match('words', ['Ann', 'Bo'], options);
  await playActions(ann!, ['give-up']);
  await playActions(bo!, [...spell(5), 'give-up']);
  server.fixOutcomes({});

  const friend = await server.guest();
  const issue = (seat: unknown) =>
    friend.api.request<ChallengeLink>('POST', `/api/replays/${bo!.room.replay}/challenges`, {
      seat,
    });
  const { id } = await issue(1);
  expect(await issue(1)).toEqual({ id });
  for (const seat of [2, -1, 'one'])
    await expect(issue(seat)).rejects.toMatchObject({ code: 'bad-request' });
  await expect(friend.api.request('GET', `/api/replays/${id}`)).rejects.toMatchObject({
    code: 'not-found',
  });
  expect(await friend.api.request<Challenge>('GET', `/api/challenges/${id}`)).toEqual({
    from: 'Bo',
    score: 11,
    helped: false,
    total: 17,
    options,
  });

  const device = await enter(server, friend, `/api/challenges/${id}`, 'Cy');
  expect(device.room).toMatchObject({
    options,
    deal: { kind: 'challenge', from: 'Bo', score: 11 },
  });
  expect(JSON.stringify(device.updates)).not.toContain('TIGER');
  await playActions(device, [...spell(5), ...spell(5)]);
  expect(device.room.result?.scores).toEqual([17]);
});

test('a deck that the player has seen is practice, and so is a challenge made from that', async () => {
  const { server } = await serverForTest({ deck: DECK });
  const [ann, bo] = [await server.guest(), await server.guest()];
  const [first] = await server.match('words', ['Ann'], { tiles: 10 });
  const challengeFrom = async ({ api }: TestGuest, device: Device) => {
    await playActions(device, ['give-up']);
    const path = `/api/replays/${device.room.replay}/challenges`;
    return `/api/challenges/${(await api.request<ChallengeLink>('POST', path, {})).id}`;
  };
  const link = await challengeFrom(ann, first!);

  const device = await enter(server, bo, link);
  expect(device.room.deal).not.toHaveProperty('practice');
  const fair = await challengeFrom(bo, device);
  expect(await ann.api.request('GET', fair)).not.toHaveProperty('practice');
  expect((await enter(server, ann, fair)).room.deal).toMatchObject({ practice: true });

  await device.must({ type: 'rematch' });
  for (const again of [device, await enter(server, bo, link)]) {
    expect(again.room.deal).toMatchObject({ practice: true });
    const returned = await challengeFrom(bo, again);
    expect(await ann.api.request('GET', returned)).toMatchObject({ practice: true });
  }
});

test.each(['abc123', '%00'])('the challenge %s is not found', async (id) => {
  const { server } = await serverForTest();
  const guest = await server.guest();
  await expect(guest.api.request('GET', `/api/challenges/${id}`)).rejects.toMatchObject({
    code: 'not-found',
  });
  await expect(enter(server, guest, `/api/challenges/${id}`)).rejects.toMatchObject({
    code: 'not-found',
  });
});
