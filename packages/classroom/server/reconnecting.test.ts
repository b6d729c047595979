import { NO_RATE_LIMITS, DEFAULT_LIMITS } from '@tumbletile/server-kit';
import { commandDirectly, ManualClock } from '@tumbletile/server/testing';
import { expect, test } from 'vitest';
import { serve } from './testing/serve.ts';

const MOVES_EACH = 180;

test('late in a round, all pupils and four of their teacher’s screens can connect at once', async () => {
  const limits = { ...NO_RATE_LIMITS, connecting: DEFAULT_LIMITS.connecting };
  const server = await serve({ clock: new ManualClock(), limits });
  const teacher = await server.guest();
  const { code } = await teacher.api.createRoom('words', { classroom: true, takeBack: true });
  const pupils = await Promise.all(Array.from({ length: 35 }, () => server.guest()));
  const moveAt = (n: number): object =>
    n === 0 ? { type: 'draw' } : n % 2 ? { type: 'place', at: 'end' } : { type: 'take-back' };
  await commandDirectly(server, code, [
    ...pupils.map(({ id }, seat) => [id, { type: 'sit', name: `Pupil ${seat}` }] as const),
    [teacher.id, { type: 'start' }],
    ...pupils.flatMap(({ id }, seat) =>
      Array.from(
        { length: MOVES_EACH },
        (_, n) => [id, { type: 'move', match: 1, seat, n, move: moveAt(n) }] as const,
      ),
    ),
  ]);

  const guests = [...pupils, teacher, teacher, teacher, teacher];
  const devices = await Promise.all(guests.map(({ token }) => server.connect(code, token)));
  for (const { room } of devices) expect(room.moves).toEqual(pupils.map(() => MOVES_EACH));
});
