import { DEFAULT_LIMITS, type Counted } from '@tumbletile/server-kit';
import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { serverForTest } from '../testing/server-for-test.ts';

function limitOf(what: Counted, count: number) {
  return {
    ...DEFAULT_LIMITS,
    perAddress: {
      ...DEFAULT_LIMITS.perAddress!,
      [what]: { ...DEFAULT_LIMITS.perAddress![what], count },
    },
  };
}

describe('limits for an address', () => {
  test('let 35 pupils mistype the code, join and play', async () => {
    const { server } = await serverForTest({ limits: DEFAULT_LIMITS });
    const teacher = await server.host('words', { classroom: true, tiles: 10 });
    await Promise.all(
      Array.from({ length: 35 }, async () => {
        const { api, token } = await server.guest();
        for (const typo of ['C2C2C2', 'C2C2C3'])
          await expect(api.room(typo)).rejects.toMatchObject({ code: 'room-not-found' });
        await api.createRoom('words');
        const pupil = await server.connect(teacher.code, token);
        await pupil.must({ type: 'sit', name: 'Sam' });
        await pupil.until(({ room }) => room.phase === 'playing');
        for (let drawn = 0; drawn < 10; drawn++)
          await pupil.must(pupil.moveCommand({ type: 'draw' }));
      }).concat(
        teacher
          .until(({ room }) => room.seats.length === 35)
          .then(() => teacher.must({ type: 'start' })),
      ),
    );
    await teacher.settle();
    expect(teacher.room.moves).toEqual(Array(35).fill(10));
  });

  test('bound requests, of which the log says nothing', async () => {
    const lines: string[] = [];
    const logger = pino({}, { write: (line) => lines.push(line) });
    const { server } = await serverForTest({ logger, limits: limitOf('requests', 1) });
    const status = async () => (await fetch(`${server.url}/api/me`)).status;
    expect([await status(), await status(), lines]).toEqual([401, 429, []]);
  });

  test('bound new rooms', async () => {
    const { server } = await serverForTest({ limits: limitOf('rooms', 1) });
    const { api } = await server.guest();
    await api.createRoom('snakes');
    await expect(api.createRoom('snakes')).rejects.toMatchObject({
      code: 'rate-limited',
      message: expect.stringMatching(/new rooms/),
    });
  });

  test('end the guessing of codes, and shut no player out of their own room', async () => {
    const { server } = await serverForTest({ limits: limitOf('wrongCodes', 2) });
    const host = await server.host('snakes');
    const { api } = await server.guest();
    const codes = [];
    for (const code of ['C2C2C2', 'C2C2C3', host.code, 'C2C2C4'])
      codes.push(await api.room(code).catch((error) => error.code));
    expect(codes).toEqual(['room-not-found', 'room-not-found', 'rate-limited', 'rate-limited']);
    expect((await server.connect(host.code, host.token)).room.you.host).toBe(true);
  });

  test.each([
    { trustProxy: 0, from: ['1.1.1.1', '2.2.2.2'], statuses: [200, 429], warnings: 1 },
    { trustProxy: 1, from: ['1.1.1.1', '2.2.2.2'], statuses: [200, 200], warnings: 0 },
    {
      trustProxy: 1,
      from: ['1.1.1.1, 3.3.3.3', '2.2.2.2, 3.3.3.3'],
      statuses: [200, 429],
      warnings: 0,
    },
    {
      trustProxy: 1,
      from: ['2001:db8::1', '2001:0db8:0:0:5::2'],
      statuses: [200, 429],
      warnings: 0,
    },
  ])(
    'with $trustProxy proxies, guests forwarded for $from get $statuses',
    async ({ trustProxy, from, statuses, warnings }) => {
      const lines: string[] = [];
      const logger = pino({}, { write: (line) => lines.push(line) });
      const { server } = await serverForTest({ trustProxy, logger, limits: limitOf('guests', 1) });
      const got = [];
      for (const forwarded of from) {
        got.push(
          (
            await fetch(`${server.url}/api/guests`, {
              method: 'POST',
              headers: { 'x-forwarded-for': forwarded },
            })
          ).status,
        );
      }
      expect(got).toEqual(statuses);
      expect(lines.filter((line) => line.includes('--trust-proxy'))).toHaveLength(warnings);
    },
  );
});
