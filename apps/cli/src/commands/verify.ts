import { editionIn, findEdition, type Game, type Replay, type Rules } from '@tumbletile/engine';
import { isRefusal, withoutControls, type Refusal } from '@tumbletile/protocol';
import { snakes } from '@tumbletile/snakes/rules';
import { rulesAsRecorded, type WordsReplay } from '@tumbletile/words/rules';
import { wordsGame } from '@tumbletile/words/server/game.ts';
import { openDictionary } from '../dictionary.ts';
import type { Host } from '../host.ts';
import { failure, type Outcome } from '../outcome.ts';
import { checkReplay } from '../replay/check.ts';
import { readReplay } from '../replay/file.ts';

interface Flags {
  file: string;
  dictionary?: string;
}

interface Checker {
  game: Game;
  rules: Rules;
  /** What a pass has shown. */
  findings: string[];
}

export async function run(flags: Flags, host: Host): Promise<Outcome> {
  const replay = await readReplay(flags.file);
  if (isRefusal(replay)) return replay;
  const checker = checkerFor(replay, flags, host);
  if (isRefusal(checker)) return checker;
  const { game, rules, findings } = checker;
  if (replay.rulesVersion !== game.version) {
    return failure(
      `${flags.file} was played by version ${replay.rulesVersion} of the rules, and this Tumbletile has version ${game.version}.`,
    );
  }

  const discrepancy = checkReplay(replay, game, rules);
  if (discrepancy) return failure(`${flags.file} is not genuine. ${discrepancy}`);
  const moves = replay.steps.filter(({ type }) => type === 'move').length;
  const lines = [
    `${flags.file} is genuine: ${game.title}, ${replay.seats.map(({ name }) => name).join(', ')}, ${moves} moves.`,
    ...findings,
    `Its commitment, to compare with the one shown before the match, is ${replay.commitment}.`,
  ];
  host.stdout.write(`${lines.map(withoutControls).join('\n')}\n`);
  return 0;
}

function checkerFor(replay: Replay, flags: Flags, host: Host): Checker | Refusal {
  if (replay.game === snakes.id) {
    return {
      game: snakes,
      rules: snakes,
      findings: ['Every die follows from the secret and the nonces.'],
    };
  }
  if (replay.game !== 'words')
    return failure(
      `${flags.file} is a replay of "${replay.game}", which is not a game that Tumbletile knows.`,
    );

  const latest = wordsGame(flags.dictionary ? openDictionary(flags.dictionary, host) : undefined);
  const game: Game = findEdition(latest, editionIn(replay), replay.options) ?? latest;
  const deck =
    replay.deal.kind === 'random'
      ? 'The deck follows from the secret and the nonces.'
      : `The deck was chosen (${replay.deal.kind}) and not shuffled; it matches its commitment.`;
  if (game.fingerprint?.(replay.options) === replay.dictionary) {
    return {
      game,
      rules: game,
      findings: [deck, 'The verdicts on words were checked against the same dictionary.'],
    };
  }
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
