export { describeUnreadable, LARGEST_FILE, textOfFile, TOO_LARGE } from './file.ts';
export type { Reason } from './findings.ts';
export { flawParts } from './flaw-parts.ts';
export { readWordList, wordsOf, type Reading } from './reading.ts';
export { flawIn, fold, needsExactLetters, quoted, shortestIn, spell } from './spelling.ts';
export type { Flaw, Spelling } from './spelling.ts';
