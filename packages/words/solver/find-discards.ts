import { SHORTEST_WORD } from '../rules/verdict.ts';
import { AT_END, AT_START, DEAD, type Fragment } from './fragments.ts';
import type { Problem } from './problem.ts';
import type { Path } from './stage.ts';
import type { Listener, Turn } from './turn.ts';
import { sumOf } from './letter-values.ts';

interface Junk {
  drawn: number;
  hand: string;
  fragment: Fragment;
  size: number;
  lost: number;
  path: Path;
}

/**
 * Tells the listener each way to be rid of the word. Under the Classic rules that takes more tiles,
 * until no word contains them. Gives whether a longer reach could find more.
 */
export function findDiscards(
  turn: Turn,
  lost: number,
  reach: number,
  problem: Problem,
  listener: Listener,
): boolean {
  const { deck, accepted, worth, freeDiscard } = problem;
  let cutShort = false;

  function extend(junk: Junk, spare: number): void {
    const { drawn, hand, fragment, size } = junk;
    if (!listener.affords(junk.lost) || !listener.step()) return;
    if (fragment === DEAD && size >= SHORTEST_WORD)
      listener.arrive(drawn, hand, junk.lost, `${junk.path}s`, '');
    // Each tile more than a discard needs uses up some reach, which keeps the first tries brief.
    const left = size >= SHORTEST_WORD ? spare - 1 : spare;
    const last = Math.min(drawn + left, deck.length - 1);
    cutShort ||= left < 0 || last < deck.length - 1;
    if (left < 0) return;

    if (hand !== '')
      place({ ...junk, hand: hand.slice(0, -1) }, hand.charCodeAt(hand.length - 1), left);
    for (let at = drawn; at <= last; at++) {
      const passed = deck.slice(drawn, at);
      const path = junk.path + 'd'.repeat(passed.length + 1);
      place(
        { ...junk, drawn: at + 1, hand: hand + passed, path },
        deck.charCodeAt(at),
        left - passed.length,
      );
    }
  }

  function place(junk: Junk, letter: number, spare: number): void {
    const atEnd = accepted.add(junk.fragment, letter, AT_END);
    const atStart = accepted.add(junk.fragment, letter, AT_START);
    const { drawn, hand, path } = junk;
    const size = junk.size + 1;
    const lost = junk.lost + (worth[letter] ?? 0);
    // If one end already leaves letters that are in no word, the other end need not be tried.
    if (atEnd === DEAD || atStart !== DEAD)
      extend({ drawn, hand, fragment: atEnd, size, lost, path: `${path}>` }, spare);
    if (atEnd !== DEAD && atStart !== atEnd)
      extend({ drawn, hand, fragment: atStart, size, lost, path: `${path}<` }, spare);
  }

  const { drawn, hand, word, path } = turn;
  const wasted = lost + sumOf(word, worth);
  if (freeDiscard) listener.arrive(drawn, hand, wasted, `${path}x`, '');
  else
    extend(
      { drawn, hand, fragment: accepted.find(word), size: word.length, lost: wasted, path },
      reach,
    );
  return cutShort;
}
