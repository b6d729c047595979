// A year of a class is some 40,000 marks, which in this form are read in half the time of JSON.
// No word or spelling has a comma or a colon in it.
import type { Mark } from '../../rules/homework/index.ts';

/** `WHALE,SAID:SED:SIAD,OTTER:` is a word known, one misspelt twice, and one missed untried. */
export function marksText(marks: readonly Mark[]): string {
  return marks
    .map(({ word, known, wrong = [] }) => (known ? word : `${word}:${wrong.join(':')}`))
    .join();
}

function markIn(text: string): Mark {
  if (!text.includes(':')) return { word: text, known: true };
  const [word = '', ...wrong] = text.split(':');
  return wrong[0] ? { word, known: false, wrong } : { word, known: false };
}

export function marksIn(text: string): Mark[] {
  return text ? text.split(',').map(markIn) : [];
}
