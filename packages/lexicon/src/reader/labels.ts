import { fold } from './spelling.ts';

const WORD_LABEL =
  /^((THE|MY|NEW|KEY|TARGET|SPELLING|VOCAB|VOCABULARY|ENGLISH|SIGHT) )?(WORDS?|TERMS?|SPELLINGS?|VOCAB|VOCABULARY|HEADWORDS?|KEYWORDS?|LEMMA|ENTRY|WORD ?LIST|MOTS?|WORT|PALABRAS?)( (LIST|NAME|TEXT|\d+))?$/;

const OTHER_LABEL =
  /\b(DEFINITIONS?|DEFN?|MEANINGS?|GLOSS|DESCRIPTIONS?|SYNONYMS?|ANTONYMS?|OPPOSITES?|TRANSLATIONS?|CLUES?|HINTS?|EXAMPLES?|SENTENCES?|NOTES?|COMMENTS?|PART OF SPEECH|POS|WORD CLASS|TYPE|CATEGORY|TOPIC|LEVEL|DIFFICULTY|FRENCH|SPANISH|GERMAN)\b/;

const DAY = '(MON|TUES|WEDNES|THURS|FRI|SATUR|SUN)DAY';

/** Columns of figures, and those that a pupil fills in. */
const COLUMN_NAME = new RegExp(
  `^(NO|NR|NUMBER|ID|COUNT|FREQUENCY|POINTS|SCORE|LENGTH|RANK|DATE|WEEK|LOOK|SAY|COVER|WRITE|CHECK|${DAY}|)$`,
);

const GROUP_LABEL = new RegExp(`^${DAY}$|\\bGROUP\\b`);

const TITLE_WORD =
  /\b(WEEK|YEAR|TERM|UNIT|GRADE|CLASS|LESSON|LIST|SPELLINGS?|WORDS|VOCABULARY|DICTIONARY)\b/;

function labelOf(cell: string): string {
  return fold(cell)
    .replace(/\(.{0,40}\)/, '')
    .replace(/[^A-Z\d]+/g, ' ')
    .trim();
}

/** What people write above a column of words. */
export function isWordLabel(cell: string): boolean {
  return WORD_LABEL.test(labelOf(cell));
}

/** What people write above a column that stands beside the words. */
export function isOtherLabel(cell: string): boolean {
  const label = labelOf(cell);
  return label.split(' ').length <= 3 && OTHER_LABEL.test(label);
}

/** A label that makes a header of a short row, whatever the words' own column is called. */
export function isDefinitionLabel(cell: string): boolean {
  return /^(DEFINITION|MEANING|TRANSLATION)S?$/.test(labelOf(cell));
}

/** A row of nothing but the names of columns, one of which is for the words. */
export function namesColumns(cells: readonly string[]): boolean {
  const others = cells.filter((cell) => !isWordLabel(cell));
  const isName = (cell: string): boolean => isOtherLabel(cell) || COLUMN_NAME.test(labelOf(cell));
  return others.length > 0 && others.length < cells.length && others.every(isName);
}

/** What people write before a colon and some words: "Monday", "Red group", "Week 3". */
export function isGroupLabel(text: string): boolean {
  return GROUP_LABEL.test(labelOf(text)) || soundsLikeTitle(text);
}

export function soundsLikeTitle(phrase: string): boolean {
  return /\s/.test(phrase) && (/\d/.test(phrase) || TITLE_WORD.test(labelOf(phrase)));
}
