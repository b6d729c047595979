import { editionIn, editionOf, findEdition, type Replay } from '@tumbletile/engine';
import { builtInLexicons } from '@tumbletile/lexicon';
import type { ProcessIo, ReplayChecker } from '@tumbletile/terminal';
import { rulesAsRecorded, type WordsReplay } from '../rules/index.ts';
import { wordsGame } from '../server/game.ts';
import { openDictionary, type DictionaryFlags } from './dictionary.ts';

export async function checkerFor(
  replay: Replay,
  flags: DictionaryFlags,
  io: ProcessIo,
): Promise<ReplayChecker> {
  const own = flags.dictionary ? await openDictionary(flags, io) : undefined;
  const game = wordsGame(builtInLexicons(), own);
  const options = game.options.safeParse(replay.options).data ?? game.quickOptions;
  const edition = findEdition(game, editionIn(replay), options);
  const deck =
    replay.deal.kind === 'random'
      ? 'The deck follows from the secret and the nonces.'
      : `The deck was chosen (${replay.deal.kind}) and not shuffled; it matches its commitment.`;
  if (edition && editionOf(edition, options).fingerprint === replay.dictionary)
    return {
      game,
      findings: [deck, 'The verdicts on words were checked against the same dictionary.'],
    };

  const why =
    replay.dictionary === null
      ? 'the dictionary changed in mid-match'
      : 'the match had another dictionary, which --dictionary can supply';
  return {
    game,
    rules: rulesAsRecorded(replay as WordsReplay),
    findings: [deck, `The verdicts on words were taken as recorded, not checked: ${why}.`],
  };
}
