import type { Task } from './api.ts';

const ALPHABETS = [
  'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏ',
  'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
  'אבגדהוזחטיכךלמםנןסעפףצץקרשת',
  'ابتثجحخدذرزسشصضطظعغفقكلمنهويءآأؤإئةى',
];

/** The marked letters that a pupil may put where they do not belong. */
const MARKED_LETTERS: Record<string, string> = {
  cs: 'ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ',
  de: 'ÄÖÜẞ',
  es: 'ÁÉÍÑÓÚ',
  fr: 'ÀÂÇÉÈÊÎÔ',
  it: 'ÀÈÉÌÒÙ',
  pl: 'ĄĆĘŁŃÓŚŹŻ',
  pt: 'ÁÂÃÇÉÊÍÓÔÕÚ',
  sv: 'ÅÄÖ',
  tr: 'ÇĞİÖŞÜ',
  uk: 'ҐЄІЇ',
};

/** A word that needs one of these could be given any of them. */
const JOINERS = "'- ";

/**
 * What a pupil spells with: the whole alphabet, so that any mistake can be made, and the same for
 * every word, so that the tiles tell nothing. In another script, the letters of `words`.
 */
export function spellingTiles(
  words: readonly string[],
  { language, exactLetters }: Pick<Task, 'language' | 'exactLetters'>,
): string {
  const used = [...new Set(words.join(''))].sort();
  const isUsed = (tiles: string): boolean => used.some((tile) => tiles.includes(tile));
  const marked = exactLetters ? (MARKED_LETTERS[language.slice(0, 2)] ?? '') : '';
  const letters = new Set([
    ...ALPHABETS.filter(isUsed).join(''),
    ...marked,
    ...used.filter((tile) => !JOINERS.includes(tile)),
  ]);
  return [...letters].join('') + (isUsed(JOINERS) ? JOINERS : '');
}
