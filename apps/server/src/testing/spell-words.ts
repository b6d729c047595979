import { lexiconOfTiles } from '@tumbletile/lexicon';
import { moveOf, type Action, type WordsView } from '@tumbletile/words/rules';
import { solve, vocabularyOf } from '@tumbletile/words/solver';
import type { Device } from './device.ts';

/** The moves that clear a list's deck with its words, as far as the scoring of the `count`th. */
export function planWords(deck: string, words: readonly string[], count = words.length): Action[] {
  const { actions } = solve(deck, vocabularyOf(lexiconOfTiles(words)), () => false);
  const scorings = actions.flatMap((action, index) => (action === 'score' ? [index] : []));
  return actions.slice(0, (scorings[count - 1] ?? -1) + 1);
}

/** What lies face up on a device's own board. */
export function faceUp({ room, seat }: Device<WordsView>): string {
  const board = room.view?.boards[seat];
  return board && 'upcoming' in board ? (board.upcoming ?? '') : '';
}

/** Plays a fresh face-up deck that was made from these words. */
export async function spellWords(
  device: Device<WordsView>,
  words: readonly string[],
  count?: number,
): Promise<void> {
  for (const action of planWords(faceUp(device), words, count)) {
    await device.must(device.moveCommand(moveOf(action)));
  }
}
