import { editionIn, evolveAll, findEdition, seededRandom } from '@tumbletile/engine';
import { isRefusal } from '@tumbletile/protocol';
import { boardAt, moveOf, type Verdict, type WordsGame } from '../rules/index.ts';
import type { ReplaySummary } from './replay-summary.ts';

/** What scoring these tiles would do in a finished match, found by laying them under its rules. */
export function verdictIn(replay: ReplaySummary, tiles: string, game: WordsGame): Verdict {
  const { options } = replay;
  const edition = (findEdition(game, editionIn(replay), options) ?? game) as WordsGame;
  let state = edition.evolve(edition.setup(options, 1), { type: 'dealt', deck: tiles });
  for (const action of [...tiles].flatMap(() => ['draw', 'end'] as const)) {
    const events = edition.decide(state, 0, moveOf(action), seededRandom(0));
    if (isRefusal(events)) throw new Error(`A word could not be laid. ${events.message}`);
    state = evolveAll(edition, state, events);
  }
  return boardAt(state, 0).verdict;
}
