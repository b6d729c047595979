import { tileName } from '@tumbletile/words/rules';

/** For a screen reader, which would otherwise say a right and a wrong spelling alike. */
export const letterByLetter = (word: string): string => Array.from(word, tileName).join(', ');
