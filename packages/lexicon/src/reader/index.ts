export { decode, LARGEST_FILE, TOO_LARGE } from './decoding.ts';
export { readWordList, type Reading } from './reading.ts';
export { describeFlaw, flawIn, fold, quoted } from './spelling.ts';
