const DAY = '(mon|tues|wednes|thurs|fri|satur|sun)day';
const KIND = 'the|my|new|key|target|spelling|vocab|vocabulary|english|sight|bonus|challenge|tricky';

/** Above a column of words. */
export const WORD_LABEL = new RegExp(
  String.raw`^\W{0,3}((${KIND})[ _-])?(words?|terms?|spellings?|vocab|vocabulary|headwords?|keywords?|lemma|entry|word.?list|mots?|wort|palabras?)([ _-](list|name|text|\d+))?( ?\(.{0,40}\))?\W{0,3}$`,
  'i',
);

/** Above a column that stands beside the words. */
export const OTHER_LABEL =
  /^(\S{1,20}[ _]){0,2}\W?(definitions?|defn?|meanings?|gloss|descriptions?|synonyms?|antonyms?|opposites?|translations?|clues?|hints?|examples?|sentences?|notes?|comments?|part.of.speech|pos|word.class|type|category|topic|level|difficulty|french|spanish|german)([\W_]\D{0,30})?$/i;

/** The same, or above figures or a column that a pupil fills in. */
export const COLUMN_NAME = new RegExp(
  `^(no|nr|number|id|count|frequency|points|score|length|rank|date|week|look|say|cover|write|check|${DAY})\\W?$|${OTHER_LABEL.source}`,
  'i',
);

/** Before, or above, some of the words. */
export const GROUP_LABEL = new RegExp(
  `^(${DAY}|bonus|challenge|easy|medium|hard)$|\\b(group|words|spellings?)\\b|\\p{L} \\w?\\d`,
  'iu',
);

export const TITLE =
  /\b(week|year|term|unit|grade|level|page|class|lesson|list|spellings?|words|vocabulary|dictionary)\b/i;

/** What a worksheet asks a pupil to fill in. */
export const FIELD = /^(Name|NAME|Date|DATE|Class|Score|Teacher|Due|Note)( \w+)? ?(:|[_.]{3})/;

export const TAG = '(?:n|v|adj|adv|prep|conj|pron|det|noun|verb|adjective|adverb|preposition)';
export const PART_OF_SPEECH = new RegExp(`^${TAG}[.]?$`, 'i');

/** Few sentences lack all of these. */
export const PROSE =
  /(^|\s)(an?|the|of|to|in|on|is|are|or|for|with|that|these|each|your?|very|it)\s\p{L}/iu;
