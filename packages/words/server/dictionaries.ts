import { buildLexicon, loadAccepted, loadCommon, type Lexicon } from '@tumbletile/lexicon';
import { createWordBot, vocabularyOf, type Vocabulary, type WordBot } from '../solver/index.ts';

/** One dictionary, and all that is worked out from it. */
export interface Dictionaries {
  accepted: Lexicon;
  everyday: Lexicon;
  anyWords: Vocabulary;
  everydayWords: Vocabulary;
  bot: WordBot;
}

/** `words` is the server's own list, a word a line, or `null` for the built-in one. */
export function shelfOf(words: string | null): Dictionaries {
  const accepted = words === null ? loadAccepted() : buildLexicon(words.split('\n'));
  const everyday = words === null ? loadCommon() : everydayIn(accepted, loadCommon());
  const anyWords = vocabularyOf(accepted);
  const everydayWords = { ...anyWords, playable: vocabularyOf(everyday).playable };
  return { accepted, everyday, anyWords, everydayWords, bot: createWordBot(everyday) };
}

/** A list that has little in common with everyday English is another language's: all of it counts. */
export function everydayIn(dictionary: Lexicon, common: Lexicon): Lexicon {
  const shared = [...common.words()].filter((word) => dictionary.has(word));
  return 2 * shared.length >= Math.min(dictionary.size, common.size)
    ? buildLexicon(shared)
    : dictionary;
}
