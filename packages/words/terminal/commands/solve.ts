import { lexiconOfTiles, loadCommon } from '@tumbletile/lexicon';
import { isRefusal } from '@tumbletile/protocol';
import { points, valueOf, type Action, type Dictionary } from '../../rules/index.ts';
import { parseDeck, solve, vocabularyOf, type Solution } from '../../solver/index.ts';
import type { Outcome, ProcessIo } from '@tumbletile/terminal';
import { openDictionary, type DictionaryFlags } from '../dictionary.ts';

interface Flags extends DictionaryFlags {
  letters: string;
  common?: boolean;
  seconds: number;
  json?: boolean;
}

export async function run(flags: Flags, io: ProcessIo): Promise<Outcome> {
  const deck = parseDeck(flags.letters, flags);
  if (isRefusal(deck)) return deck;
  const accepted = await openDictionary(flags, io);
  let playable: Dictionary = accepted;
  if (flags.common) {
    const common = loadCommon(flags.language);
    playable = flags.dictionary
      ? lexiconOfTiles([...common.words()].filter((word) => accepted.has(word)))
      : common;
  }

  const deadline = performance.now() + 1000 * flags.seconds;
  const solution = solve(
    deck,
    vocabularyOf(playable, accepted, flags.language),
    () => performance.now() >= deadline,
  );
  const lines = flags.json ? [JSON.stringify(solution)] : describeSolution(solution, deck, flags);
  io.stdout.write(`${lines.join('\n')}\n`);
  return 0;
}

function describeSolution(
  { score, optimal, words, actions }: Solution,
  deck: string,
  { language }: Flags,
): string[] {
  const standing = optimal
    ? 'No play scores more.'
    : 'That is the best found; --seconds looks for longer.';
  return [
    `${points(score)} of the deck's ${valueOf(deck, language)}. ${standing}`,
    ...(words.length > 0
      ? [`Words: ${words.map((word) => `${word} (${valueOf(word, language)})`).join(', ')}`]
      : []),
    ...(actions.length > 0 ? ['Moves:', ...linesOf(actions)] : []),
  ];
}

/** A line for each word, whether it is scored or discarded. */
function linesOf(actions: readonly Action[]): string[] {
  return actions
    .join(' ')
    .split(/(?<=score) /)
    .map((line) => `  ${line}`);
}
