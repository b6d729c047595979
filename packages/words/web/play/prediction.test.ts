import { isRefusal } from '@tumbletile/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  CLASSIC,
  judgeBy,
  moveOf,
  ownBoard,
  playMove,
  RELAXED,
  startBoard,
  withList,
  type Action,
  type Board,
  type BoardEvent,
  type HouseRules,
} from '../../rules/index.ts';
import { layOut, UNSEEN } from '../board/layout.ts';
import { refusalOf, predict } from './prediction.ts';

const judge = judgeBy(
  withList({ has: () => false, canBecome: () => false }, ['CAT', 'TACT', 'ATTACK']),
);

/** Plays as the server would, and passes over what it would refuse. */
function play(board: Board, actions: Action[], rules: HouseRules) {
  const events: BoardEvent[] = [];
  const taken: Action[] = [];
  for (const action of actions) {
    const played = playMove(board, moveOf(action), rules, judge);
    if (isRefusal(played)) continue;
    board = played.board;
    events.push(...played.events);
    taken.push(action);
  }
  return { board, events, taken, seen: ownBoard(board, rules) };
}

const after = (actions: string, pending: string, rules = CLASSIC) =>
  predict(
    play(startBoard('CATS'), actions.split(' ').filter(Boolean) as Action[], rules).seen,
    (pending.split(' ') as Action[]).map(moveOf),
    rules,
  );

test('a face-down draw is a blank tile, which can be placed at once', () => {
  expect(after('', 'draw').board).toMatchObject({ hand: UNSEEN, deckCount: 3 });
  expect(after('draw end', 'draw start').board).toMatchObject({ hand: '', word: `${UNSEEN}C` });
});

test('a face-up draw shows its letter, and the tile that joins the preview is blank', () => {
  expect(after('', 'draw', RELAXED).board).toMatchObject({ hand: 'C', upcoming: `AT${UNSEEN}` });
});

test('a word that the server has judged scores at once', () => {
  expect(after('draw end draw end draw end', 'score').board).toMatchObject({
    word: '',
    score: 5,
    made: ['CAT'],
  });
});

test('a word that it has not judged promises no points', () => {
  expect(after('draw end draw end draw', 'end').judged).toBe(false);
  expect(after('draw end draw end draw', 'end').board).toMatchObject({ word: 'CAT', score: 0 });
});

test('nothing is predicted past a move that will be refused', () => {
  expect(after('', 'end draw').board).toMatchObject({ hand: '', deckCount: 4 });
});

const actions = (...kinds: Action[]) =>
  fc.array(fc.constantFrom(...kinds), { maxLength: 30, size: 'max' });
const TILE_MOVES: Action[] = ['draw', 'draw', 'start', 'end', 'take-back', 'discard'];
const decks = fc.string({ unit: fc.constantFrom(...'CAT'), minLength: 10, maxLength: 30 });
const OPEN = { ...RELAXED, preview: 98 };

test('with the deck face up, every tile is predicted just where the server will put it', () => {
  fc.assert(
    fc.property(
      decks,
      actions(...TILE_MOVES, 'score'),
      actions(...TILE_MOVES),
      (deck, past, next) => {
        const now = play(startBoard(deck), past, OPEN);
        const then = play(now.board, next, OPEN);
        const { board, events, judged } = predict(now.seen, then.taken.map(moveOf), OPEN);
        expect(board).toEqual({
          ...then.seen,
          verdict: judged ? then.seen.verdict : board.verdict,
        });

        const { upcoming, hand, word } = layOut(board, [...now.events, ...events]);
        const pieces = [...upcoming, ...hand, ...word];
        expect(pieces.map(({ number }) => deck[number]).join('')).toBe(
          board.upcoming + board.hand + board.word,
        );
        expect(new Set(pieces.map(({ number }) => number)).size).toBe(pieces.length);
      },
    ),
  );
});

test('a move is objected to exactly when the server would refuse it', () => {
  const anyAction = fc.constantFrom<Action>(...TILE_MOVES, 'score', 'give-up');
  fc.assert(
    fc.property(
      decks,
      actions(...TILE_MOVES, 'score'),
      anyAction,
      fc.constantFrom(CLASSIC, RELAXED),
      (deck, past, action, rules) => {
        const { board, seen } = play(startBoard(deck), past, rules);
        const played = playMove(board, moveOf(action), rules, judge);
        expect(refusalOf(moveOf(action), seen, rules)).toEqual(isRefusal(played) ? played : null);
      },
    ),
  );
});
