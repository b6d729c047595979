import { expect, test } from 'vitest';
import { TestRoom } from '../testing/test-room.ts';

test.each(['lobby', 'playing', 'finished'])(
  'a flood of renames leaves a short log (%s)',
  (phase) => {
    const room = new TestRoom().sit('ann', 'bob', 'cy');
    if (phase === 'playing') room.must('ann', { type: 'start' }).wait(5).bid(0).wait(5).bid(1);
    if (phase === 'finished') room.playOut();
    for (let count = 0; count < 1000; count++) {
      room.must('ann', { type: 'rename', player: 1, name: `Name ${count}` });
      expect(room.log.length).toBeLessThan(80);
    }
    expect(room.log.at(-1)).not.toContain('cy');
    expect(room.wake()).toEqual(room.room);
  },
);
