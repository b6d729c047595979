import type { RoomState } from '@tumbletile/protocol';
import { expect, test } from 'vitest';
import { newsBetween } from './news.ts';

const [ana, kit] = ['Ana', 'Kit'].map((name, player) => ({ player, name, bot: null }));
const pip = { player: 2, name: 'Pip', bot: 'easy' };
const removed = { ...kit, left: true, removed: true };
const clock = { kind: 'turn', seconds: 20, msLeft: 20_000 };

function room(changes: object): RoomState {
  return {
    game: 'snakes',
    seats: [ana, kit, pip],
    benched: [],
    waitingOn: [1],
    clock: null,
    settings: { sharedDevice: true },
    you: { seats: [0], host: true },
    ...changes,
  } as unknown as RoomState;
}

test.each<[string, object, object, string]>([
  ['a player leaves the lobby', {}, { seats: [ana, pip] }, 'Kit is no longer at the table.'],
  ['a player leaves a match', {}, { seats: [ana, { ...kit, left: true }, pip] }, 'Kit left.'],
  ['a player is removed', {}, { seats: [ana, removed, pip] }, 'Kit was removed.'],
  [
    'you are removed',
    { you: { seats: [1] } },
    { seats: [ana, removed, pip], you: { seats: [] } },
    'The host has removed you.',
  ],
  [
    'you lose your seat in the lobby',
    { you: { seats: [1] } },
    { seats: [ana, pip], you: { seats: [] } },
    'You no longer have a seat.',
  ],
  [
    'a benched player finds the table full',
    { game: 'words', seats: [ana, pip], benched: [kit] },
    { seats: [ana, pip], benched: [kit] },
    'The game is now Snakes and Ladders. Kit sits this game out: the table is full.',
  ],
  [
    'a second seat on a device is benched',
    {},
    { game: 'words', seats: [ana, pip], benched: [kit], settings: { sharedDevice: false } },
    'The game is now Word solitaire. Kit sits this game out: it has one seat for each device.',
  ],
  ['time is called', {}, { clock }, 'A clock has been started: 20 seconds a turn.'],
  ['the clock comes back after a bot’s turn', { waitingOn: [2] }, { clock, waitingOn: [0] }, ''],
  ['the clock passes to the next player', { clock }, { clock, waitingOn: [0] }, ''],
  ['a match with a clock starts', { waitingOn: [] }, { clock }, ''],
])('what is told when %s', (_, before, after, news) => {
  const title = room(after).game === 'words' ? 'Word solitaire' : 'Snakes and Ladders';
  expect(newsBetween(room(before), room(after), title).join(' ')).toBe(news);
});
