export { LARGEST_FILE, textOfFile, TOO_LARGE } from './file.ts';
export type { Reason } from './entries.ts';
export { readWordList, wordsOf, type Reading } from './reading.ts';
export { describeFlaw, flawIn, fold, quoted } from './spelling.ts';
