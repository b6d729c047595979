import type { Replay } from '@tumbletile/engine';
import type { WordsOptions } from './options.ts';
import { createWordsRules, type WordsEvent, type WordsRules } from './race.ts';
import { judgeBy, SHORTEST_WORD, withList, type Dictionary, type Judge } from './verdict.ts';

export type WordsReplay = Replay<WordsOptions, WordsEvent>;

/** The rules with a dictionary to judge words by, and each room's own list beside it. */
export function rulesWithDictionary(
  dictionaryFor: (options: WordsOptions) => Dictionary,
): WordsRules {
  const byList = new WeakMap<readonly string[], Judge>();
  return createWordsRules((options) => {
    const { list } = options;
    const dictionary = dictionaryFor(options);
    if (!list) return judgeBy(dictionary);
    const judge = byList.get(list) ?? judgeBy(withList(dictionary, list));
    byList.set(list, judge);
    return judge;
  });
}

/** The rules for one pass over a replay without its dictionary: its verdicts are taken as given. */
export function rulesAsRecorded(replay: WordsReplay): WordsRules {
  const verdicts = replay.steps
    .flatMap((step) => step.events)
    .flatMap((event) => ('verdict' in event ? [event.verdict] : []))
    .values();
  return createWordsRules(() => (word) => {
    const recorded = verdicts.next().value;
    const { exactLetters, list } = replay.options;
    if (word.length < SHORTEST_WORD)
      return exactLetters && list?.includes(word) ? 'scores' : 'too-short';
    return recorded === 'scores' || recorded === 'stays' ? recorded : 'discards';
  });
}
