import { findEdition } from '@tumbletile/engine';
import { buildLexicon, builtInLexicons, firstEditionOf } from '@tumbletile/lexicon';
import { expect, test } from 'vitest';
import { CLASSIC, moveOf, type Action, type WordsGame, type WordsOptions } from '../rules/index.ts';
import type { Position } from '../solver/index.ts';
import { wordsGame } from './game.ts';
import { createTasks } from './tasks.ts';

const lexicons = builtInLexicons();
const game = wordsGame(lexicons);
const tasks = createTasks(lexicons);
const USUAL: WordsOptions = { ...CLASSIC, tiles: 10 };
const laying = (word: string): Action[] => [...word].flatMap((): Action[] => ['draw', 'end']);

function verdictOn(word: string, options: Partial<WordsOptions>, rules: WordsGame = game) {
  const random = { below: () => 0 };
  let state = rules.evolve(rules.setup({ ...USUAL, ...options }, 1), { type: 'dealt', deck: word });
  for (const action of laying(word)) {
    const events = rules.decide(state, 0, moveOf(action), random);
    if (Array.isArray(events)) state = events.reduce(rules.evolve, state);
  }
  return state.boards[0]?.verdict;
}

const positionWith = (tiles: Partial<Position>): Position => ({
  ...{ deck: '', hand: '', word: '', takeBacks: [], freeDiscard: false },
  ...tiles,
});

test.each([
  { where: 'at home', options: {}, verdict: 'scores' },
  { where: 'in a class', options: { classroom: true }, verdict: 'discards' },
  { where: 'on a class’s list', options: { classroom: true, list: ['FUCK'] }, verdict: 'scores' },
])('a swear word $where $verdict', ({ options, verdict }) => {
  expect(verdictOn('FUCK', options)).toBe(verdict);
});

test('a class is spared the swear words of a host’s own dictionary too', () => {
  const own = wordsGame(lexicons, buildLexicon(['SHIT', 'CAT']));
  expect(verdictOn('SHIT', {}, own)).toBe('scores');
  expect(verdictOn('SHIT', { classroom: true }, own)).toBe('discards');
});

test.each([
  { deck: 'CONDOM', own: null },
  { deck: 'MOLEST', own: null },
  { deck: 'CONDOM', own: 'CONDOM\nCHIEN\nBALEINE\nOISEAU\nVACHE' },
])('the best line for $deck does not spell it', ({ deck, own }) => {
  const question = { position: positionWith({ deck }), options: USUAL, fingerprint: null };
  expect((own ? createTasks(lexicons, own) : tasks).review(question).line.words).not.toContain(
    deck,
  );
});

test('a hint does not name or urge a crude word that the player has laid, unless it is listed', () => {
  const question = { position: positionWith({ word: 'SHIT' }), options: USUAL, fingerprint: null };
  expect(tasks.hint(question).words).toEqual([]);
  const options = { ...USUAL, list: ['SHIT'] };
  expect(tasks.hint({ ...question, options }).words).toEqual(['SHIT']);
});

test('a match of the first release keeps its dictionary, in a class too', () => {
  const edition = { rulesVersion: 1, fingerprint: firstEditionOf(lexicons('en').accepted).hash };
  for (const options of [USUAL, { ...USUAL, classroom: true }]) {
    const earlier = findEdition(game, edition, options) as WordsGame;
    expect(verdictOn('SUDOKU', options)).toBe('scores');
    expect(verdictOn('SUDOKU', options, earlier)).toBe('discards');
    expect(verdictOn('FUCK', options, earlier)).toBe('scores');
  }
});

test('a review of such a match searches with that dictionary', () => {
  const question = { position: positionWith({ deck: 'WIFI' }), options: USUAL };
  const bestBy = (fingerprint: string | null) => tasks.review({ ...question, fingerprint }).best;
  expect(bestBy(null).score).toBe(10);
  expect(bestBy(firstEditionOf(lexicons('en').accepted).hash).score).toBeLessThan(10);
});
