import { readMeanings } from './meanings/file.ts';

/** Up to three short definitions of an English word in capitals, the most usual first. */
export function meaningsOf(word: string): Promise<string[]> {
  // The lists lie beside src/ in the checkout, and beside cli/ in the bundle.
  return readMeanings(new URL('../lists/meanings-en.bin', import.meta.url), word);
}
