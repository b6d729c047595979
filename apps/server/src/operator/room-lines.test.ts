import { expect, test } from 'vitest';
import { keptLog, throwDice } from '../testing/index.ts';
import { serverForTest } from '../testing/server-for-test.ts';

test('the log has one line for a room and one for its match, and no name', async () => {
  const { logger, lines } = keptLog();
  const { server } = await serverForTest({ logger });
  const devices = await server.match('snakes', ['Ada', 'Ben']);
  await throwDice(devices);
  const about = { level: 30, room: devices[0]!.code, game: 'snakes' };
  expect(lines).toEqual([
    { ...about, msg: 'A room opened.' },
    { ...about, match: 1, seats: 2, msg: 'A match ended.' },
  ]);
});
