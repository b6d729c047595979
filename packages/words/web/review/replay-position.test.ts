import { expect, test } from 'vitest';
import { CLASSIC, type Action } from '../../rules/index.ts';
import { eventsOfLine, positionAfter } from './replay-position.ts';

test('a line is played out with its words scored and its junk discarded', () => {
  const three: Action[] = ['draw', 'end', 'draw', 'end', 'draw', 'end', 'score'];
  const line = { score: 5, optimal: true, words: ['CAT'], actions: [...three, ...three] };
  const events = eventsOfLine('QZXCAT', line, CLASSIC);
  expect(events).toContainEqual({ type: 'discarded', word: 'QZX' });
  expect(positionAfter('QZXCAT', events).board).toMatchObject({
    score: 5,
    made: ['CAT'],
    deckCount: 0,
  });
  expect(positionAfter('QZXCAT', events.slice(0, 3)).board).toMatchObject({
    word: 'Q',
    hand: 'Z',
    upcoming: 'XCA',
  });
});
