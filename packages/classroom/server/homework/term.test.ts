import { ManualClock } from '@tumbletile/server/testing';
import { DAY } from '@tumbletile/store';
import { expect, test } from 'vitest';
import type { Term } from '../../rules/homework/index.ts';
import { openSchool } from '../testing/school.ts';
import { serve } from '../testing/serve.ts';

const mode = 'spelling';
const tally = (known: number, missed: number, unseen: number) => ({ known, missed, unseen });

test('the term has each pupil by week, who has not started, and the commonest mistakes', async () => {
  const sundayEvening = Date.UTC(2030, 2, 3, 22);
  const clock = new ManualClock(sundayEvening);
  const { pupils, set, call } = await openSchool(await serve({ clock }), ['Amira', 'Ben', 'Cy']);
  const [amira, ben, cy] = pupils;
  const first = await set(['said', 'friend'], { mode });
  await amira!.spell(first, { SAID: ['SIAD', 'SED'], FRIEND: ['FREND'] });
  await amira!.spell(first);
  await ben!.spell(first, { SAID: ['SED', 'SED'] });
  clock.advance(7 * DAY);
  const second = await set(['whale'], { mode, pupils: [amira!.id, cy!.id] });

  expect(await call('GET', '/term')).toEqual({
    weeks: ['2030-02-25', '2030-03-04'],
    pupils: [
      { id: amira!.id, weeks: [tally(2, 0, 0), tally(0, 0, 1)] },
      { id: ben!.id, weeks: [tally(1, 1, 0), null] },
      { id: cy!.id, weeks: [tally(0, 0, 2), tally(0, 0, 1)] },
    ],
    assignments: [
      { id: first, notStarted: [cy!.id], done: [amira!.id] },
      { id: second, notStarted: [amira!.id, cy!.id], done: [] },
    ],
    words: [
      {
        word: 'SAID',
        missed: 1,
        mistakes: [
          { spelling: 'SED', pupils: 2 },
          { spelling: 'SIAD', pupils: 1 },
        ],
      },
      { word: 'FRIEND', missed: 0, mistakes: [{ spelling: 'FREND', pupils: 1 }] },
    ],
  });
  const inSydney = await call<Term>('GET', '/term?utcOffset=660');
  expect(inSydney.weeks).toEqual(['2030-03-04', '2030-03-11']);
});

test('a pupil who is in the middle of her first round has started', async () => {
  const { pupils, set, call } = await openSchool(await serve(), ['Amira', 'Ben']);
  const id = await set(['whale']);
  await pupils[0]!.play(id);
  const { assignments } = await call<Term>('GET', '/term');
  expect(assignments).toEqual([{ id, notStarted: [pupils[1]!.id], done: [] }]);
});
