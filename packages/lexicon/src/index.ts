export { loadAccepted, loadCommon } from './built-in.ts';
export { loadDictionaryFile, type DictionaryFile } from './dictionary-file.ts';
export { buildLexicon, type Lexicon } from './lexicon.ts';
export { isOffensiveName } from './names.ts';
