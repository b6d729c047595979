export { LARGEST_FILE, textOfFile, TOO_LARGE } from './file.ts';
export type { Reason } from './findings.ts';
export { readWordList, wordsOf, type Reading } from './reading.ts';
export { flawIn, fold, quoted } from './spelling.ts';
