import { AT_END, AT_START, DEAD, type Fragment } from './fragments.ts';
import type { Problem } from './problem.ts';
import type { Path } from './stage.ts';
import type { Listener, Turn } from './turn.ts';

/**
 * Tells the listener each way to finish the word while passing over at most `reach` drawn tiles.
 * Gives whether a longer reach could find more.
 */
export function findWords(
  turn: Turn,
  lost: number,
  reach: number,
  problem: Problem,
  listener: Listener,
): boolean {
  const { deck, playable } = problem;
  let cutShort = false;

  // The inner loop of the solver: it makes no string until a tile is known to fit.
  function spell(drawn: number, hand: string, fragment: Fragment, spare: number, path: Path): void {
    if (fragment === DEAD || !listener.step()) return;
    if (playable.scores(fragment))
      listener.arrive(drawn, hand, lost, `${path}s`, playable.text(fragment));
    const last = Math.min(drawn + spare, deck.length - 1);
    cutShort ||= last < deck.length - 1;
    for (let side = AT_END; side >= AT_START; side--) {
      const place = side === AT_END ? '>' : '<';
      const fromHand =
        hand === '' ? DEAD : playable.add(fragment, hand.charCodeAt(hand.length - 1), side);
      if (fromHand !== DEAD) spell(drawn, hand.slice(0, -1), fromHand, spare, path + place);
      for (let at = drawn; at <= last; at++) {
        const longer = playable.add(fragment, deck.charCodeAt(at), side);
        if (longer === DEAD) continue;
        const passed = deck.slice(drawn, at);
        spell(
          at + 1,
          hand + passed,
          longer,
          spare - passed.length,
          path + 'd'.repeat(passed.length + 1) + place,
        );
      }
    }
  }

  spell(turn.drawn, turn.hand, playable.find(turn.word), reach, turn.path);
  return cutShort;
}
