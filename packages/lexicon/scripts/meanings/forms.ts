import { IRREGULAR, NO_REGULAR_PAST, NOT_FORMS } from './irregular.ts';
import type { Part } from './wordnet.ts';

const setOf = (text: string): Set<string> => new Set(text.trim().split(/\s+/));
const [noRegularPast, notForms] = [setOf(NO_REGULAR_PAST), setOf(NOT_FORMS)];

/** By part of speech and word, such as `verb go`. */
const irregular = new Map(
  Object.entries(IRREGULAR).flatMap(([part, table]) =>
    table.split(',').map((entry): [string, string[]] => {
      const [word, ...forms] = entry.trim().split(/\s+/);
      return [`${part} ${word}`, forms];
    }),
  ),
);

/** A compound changes as its last part does: OVERTOOK, GRANDCHILDREN. */
const FIRST_PARTS =
  /^(back|be|fore|for|grand|inter|in|mis|off|out|over|par|pre|re|step|under|un|up|way|with)(?=..)/;

/** Plurals that change a word's end: KNIVES, FIREMEN, FUNGI. */
const PLURAL_ENDS: [RegExp, string][] = [
  [/fe?$/, 'ves'],
  [/man$/, 'men'],
  [/(?<=...)us$/, 'i'],
  [/(?<=...)(um|(?<=i|men|at)on)$/, 'a'],
  [/(?<=..)is$/, 'es'],
  [/(?<=...)a$/, 'ae'],
  [/(?<=...)[ei]x$/, 'ices'],
  [/eau$/, 'eaux'],
];

function withS(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`];
  if (/[sxz]$|sh$/.test(word)) return [`${word}es`, `${word}${word.slice(-1)}es`];
  return /(ch|o)$/.test(word) ? [`${word}s`, `${word}es`] : [`${word}s`];
}

/** With an ending that begins with a vowel. */
function withEnding(word: string, ending: string): string[] {
  const stem = word.slice(0, -1);
  if (ending === 'ing' && word.endsWith('ie')) return [`${word.slice(0, -2)}ying`];
  if (ending === 'ing' && /[eoy]e$|^singe$/.test(word)) return [word + ending];
  if (word.endsWith('e'))
    return ending === 'ing' ? [stem + ending, word + ending] : [stem + ending];
  if (/[^aeiou]y$/.test(word) && ending !== 'ing') return [`${stem}i${ending}`, word + ending];
  if (word.endsWith('c')) return [`${word}k${ending}`, word + ending];
  const doubled = word + word.slice(-1) + ending;
  // HOPPED is from HOP, and HOPED is not.
  if (/^([^aeiou]*|s?qu)[aeiou][^aeiouwxy]$/.test(word)) return [doubled];
  return /[aeiou][^aeiouwxy]$/.test(word) ? [doubled, word + ending] : [word + ending];
}

function regularForms(word: string, part: Part): string[] {
  switch (part) {
    case 'noun':
      return [...withS(word), ...PLURAL_ENDS.map(([end, plural]) => word.replace(end, plural))];
    case 'verb': {
      const past = noRegularPast.has(word) ? [] : withEnding(word, 'ed');
      return [...withS(word), ...withEnding(word, 'ing'), ...past];
    }
    default:
      return [...withEnding(word, 'er'), ...withEnding(word, 'est')];
  }
}

/** The forms that a word may have. Some are no words, so a dictionary must sift them. */
export function formsOf(word: string, part: Part): { regular: string[]; irregular: string[] } {
  const first = FIRST_PARTS.exec(word)?.[0] ?? '';
  const hasRules = word.length > 2 || !irregular.has(`${part} ${word}`);
  return {
    regular: hasRules
      ? regularForms(word, part).filter((form) => form !== word && !notForms.has(form))
      : [],
    irregular: [...new Set(['', first])].flatMap(
      (start) =>
        irregular.get(`${part} ${word.slice(start.length)}`)?.map((form) => start + form) ?? [],
    ),
  };
}
