export { builtInLexicons, loadAccepted, loadCommon } from './built-in.ts';
export { loadDictionaryFile, type DictionaryFile, type ListFlags } from './dictionary-file.ts';
export { isOffensiveName } from './offensive-names.ts';
export * from './portable.ts';
