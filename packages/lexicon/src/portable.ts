// All that needs nothing of Node, so that a browser can judge words too.
export { isUnfit, withoutCrude, withoutUnfit } from './exclusions.ts';
export { firstEditionOf } from './first-edition.ts';
export { WORD_LANGUAGES, type WordLanguage } from './languages.ts';
export { buildLexicon, lexiconOfTiles, type Lexicon, type Lexicons } from './lexicon.ts';
export { readLexicon } from './word-graph.ts';
