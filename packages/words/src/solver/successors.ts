import { SHORTEST_WORD } from '../verdict.ts';
import { AT_END, AT_START, DEAD, type Fragment } from './fragments.ts';
import type { Problem } from './problem.ts';
import type { Path, Stage } from './stage.ts';
import { sumOf } from './worth.ts';

export interface Listener {
  /** Takes a stage that follows. `made` is the word scored on the way, if any. */
  reach(drawn: number, hand: string, lost: number, path: Path, made: string): void;
  /** Whether a line that has lost this much could still be the best. */
  affords(lost: number): boolean;
  /** Counts a step of the search, and says whether to go on. */
  step(): boolean;
}

/**
 * Tells the listener each way to finish the next word, to discard it or to leave the hand behind.
 * A word begins with the top of the hand, and at most `reach` tiles are passed over while it is
 * made. Gives whether a longer reach could find more.
 */
export function followUp(
  stage: Stage,
  reach: number,
  problem: Problem,
  listener: Listener,
): boolean {
  const { deck, playable, accepted, worth, freeDiscard } = problem;
  let cutShort = false;

  /** The furthest tile of the deck that is within reach. */
  function lastToDraw(drawn: number, spare: number): number {
    if (drawn + spare + 1 >= deck.length) return deck.length - 1;
    cutShort = true;
    return drawn + spare;
  }

  // The inner loop of the solver: it makes no string until a tile is known to fit.
  function spell(drawn: number, hand: string, fragment: Fragment, spare: number, path: Path): void {
    if (fragment === DEAD || !listener.step()) return;
    if (playable.scores(fragment))
      listener.reach(drawn, hand, stage.lost, `${path}s`, playable.text(fragment));
    const last = lastToDraw(drawn, spare);
    for (let side = AT_END; side >= AT_START; side--) {
      const place = side === AT_END ? '>' : '<';
      const fromHand =
        hand === '' ? DEAD : playable.add(fragment, hand.charCodeAt(hand.length - 1), side);
      if (fromHand !== DEAD) spell(drawn, hand.slice(0, -1), fromHand, spare, path + place);
      for (let at = drawn; at <= last; at++) {
        const longer = playable.add(fragment, deck.charCodeAt(at), side);
        if (longer === DEAD) continue;
        const draws = 'd'.repeat(at - drawn + 1);
        spell(
          at + 1,
          hand + deck.slice(drawn, at),
          longer,
          spare - (at - drawn),
          path + draws + place,
        );
      }
    }
  }

  /** Adds tiles until no word contains them, so that scoring discards them. */
  function spoil(junk: Junk, spare: number): void {
    const { drawn, hand, size, lost, path } = junk;
    if (!listener.affords(lost) || !listener.step()) return;
    if (junk.fragment === DEAD && size >= SHORTEST_WORD)
      listener.reach(drawn, hand, lost, `${path}s`, '');
    // Each tile more than a discard needs uses up some reach, which keeps the first tries brief.
    const left = size >= SHORTEST_WORD ? spare - 1 : spare;
    if (left < 0) {
      cutShort = true;
      return;
    }
    const add = (letter: number, next: number, rest: string, draws: number): void => {
      const atEnd = accepted.add(junk.fragment, letter, AT_END);
      const atStart = accepted.add(junk.fragment, letter, AT_START);
      const longer = { drawn: next, hand: rest, size: size + 1, lost: lost + (worth[letter] ?? 0) };
      const place = (fragment: Fragment, end: string): void =>
        spoil(
          { ...longer, fragment, path: path + 'd'.repeat(draws) + end },
          left - Math.max(0, draws - 1),
        );
      // Where one end kills the fragment, the other can do no better.
      if (atEnd === DEAD || atStart !== DEAD) place(atEnd, '>');
      if (atEnd !== DEAD && atStart !== atEnd) place(atStart, '<');
    };
    if (hand !== '') add(hand.charCodeAt(hand.length - 1), drawn, hand.slice(0, -1), 0);
    for (let at = drawn, last = lastToDraw(drawn, left); at <= last; at++) {
      add(deck.charCodeAt(at), at + 1, hand + deck.slice(drawn, at), at - drawn + 1);
    }
  }

  const { drawn, lost } = stage;
  const fresh = stage.word === '';
  if (fresh && reach === 0) {
    if (drawn < deck.length)
      listener.reach(drawn + 1, stage.hand + deck.charAt(drawn), lost, 'd', '');
    if (stage.hand !== '') listener.reach(drawn, '', lost + sumOf(stage.hand, worth), '', '');
  }
  const word = fresh ? stage.hand.slice(-1) : stage.word;
  if (word === '') return false;
  const hand = fresh ? stage.hand.slice(0, -1) : stage.hand;
  const path = fresh ? '>' : '';
  const wasted = lost + sumOf(word, worth);

  spell(drawn, hand, playable.find(word), reach, path);
  if (freeDiscard) listener.reach(drawn, hand, wasted, `${path}x`, '');
  else
    spoil(
      { drawn, hand, fragment: accepted.find(word), size: word.length, lost: wasted, path },
      reach,
    );
  return cutShort;
}

interface Junk {
  drawn: number;
  hand: string;
  fragment: Fragment;
  size: number;
  lost: number;
  path: Path;
}
