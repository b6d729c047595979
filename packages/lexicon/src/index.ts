export { loadAccepted, loadCommon, loadEarlierAccepted } from './built-in.ts';
export { loadDictionaryFile, type DictionaryFile, type ListFlags } from './dictionary-file.ts';
export { isUnfit, withoutCrude, withoutUnfit } from './exclusions.ts';
export { buildLexicon, type Lexicon } from './lexicon.ts';
export { isOffensiveName } from './offensive-names.ts';
