import { isUnfit, wordsIn } from '../../src/exclusions.ts';
import { SUBJECTS, type Sense } from './wordnet.ts';

/** WordNet's own marks of usage, by their offsets in version 3.1. */
const UNFIT_USAGES = {
  obscenity: '07139048',
  disparagement: '06730109',
  'ethnic slur': '06731706',
  slang: '07171981',
  euphemism: '06617399',
  'street name of a drug': '06347907',
  'trade name, mostly of a drug': '06858649',
};
const MARKED = new RegExp(`;u (${Object.values(UNFIT_USAGES).join('|')})`);

/** What a definition must not say, as the starts of words. By reason; model-labelled. */
const UNFIT_WORDING = {
  Insults: String.raw`offensive (term|name|word|slang)|derogatory|disparaging (term|name)|pejorative
    |slur\b|slang|vulgar|obscen|insulting (term|name)|terms? of (abuse|contempt)|ethnic term|racial
    |negro|caucasi|mongol|gyps(y|ies)|retard(ed|ation)|subnormal|mentally (deficient|ill|irregular)
    |(black|white|colored) (person|man|woman|people|child)|dark-skinned|mixed (race|blood|ancestry)
    |person of \w+ descent|uncivilized|primitive (people|person)|feeble-?minded
    |illegitimate|out of wedlock|unmarried parents`,
  Sex: String.raw`sex(?!t[aeiou])|homosex|bisex|heterosex|transsex|transvest|lesbian|intercourse
    |erotic|genital|copulat|coit|orgasm|porn|prostitut|lust(?!r|er)|lecher|libid|licentious
    |unchaste|chaste|adulter(?!a)|aphrodis|seduc|promiscu|indecen|salacious|risque|ribald|smutty
    |make love|making love|lovemaking|love affair|extramarital|concubin|courtesan|nud(e|is|it)
    |peni[sl]|vagin|test(is|es|ic)|scrot|sem(en|inal)\b|nipple|pubic|masochis|sadis|castrat
    |dissolute|debauch|immoral wom|(woman|women|female)('s|s'|'|) breasts?|woman's (chest|bosom)`,
  'Women judged by their looks': String.raw`(attractive|ugly|unpleasant|shapely|slovenly|untidy
    |malicious|spiteful|scolding|nagging|evil-looking|loose|disreputable|ill-tempered|bad-tempered)
    (,?\s\w+){0,3}\s(wom[ae]n|girl)|informal terms? for a \(?(young\)? )?(wom[ae]n|girl)`,
  Drugs: String.raw`narcotic|hallucinog|psychoactive|psychedelic|cannabis|hashish|opiate|street name
    |(illegal|illicit|recreational|addictive|take|taking|takes|use|inject\w*|of) drugs?\b
    |(a|the) drug\b|drunk(?! (as|with|in|by|at|after|before|from|hot|cold|for))|intoxica|inebri`,
  'The toilet': String.raw`fec(es|al)|defecat|urinat|excrement|excretory product|intestinal gas|flatul`,
  Cruelty: String.raw`suicid|kill(s|ing)? (oneself|yourself|himself)|tortur|mutilat|disembowel`,
};
const WORDING = new RegExp(
  `\\b(${Object.values(UNFIT_WORDING).join('|').replace(/\n\s*/g, '')})`,
  'i',
);

/** Never offered as words to play, but harmless where a definition has them; model-labelled. */
const HARMLESS = new Set(
  wordsIn(`alcoholic arouse aroused arouses arousing breast breasted climax dwarf erect erection
    fatty hemp hump humped humps liquor loin naked orifice penetrate penetrated penetrates
    penetrating penetration pricking screwed seaman seamen slag sod suckers suggestive thong thongs
    urine`),
);

const isUnfitHere = (word: string): boolean => isUnfit(word) && !HARMLESS.has(word);

/** Words with no sense in WordNet that is fit, though its wording passes; model-labelled. */
const UNDEFINED = new Set(wordsIn(`welch welcher welsh welsher`));

/** Whether a child may be shown this sense of a word. `main` is for the first that it has. */
export function isFit({ synset, uses }: Sense, word: string, main: boolean): boolean {
  const { pointers, definition, words, subject } = synset;
  if (UNDEFINED.has(word.toUpperCase()) || MARKED.test(pointers)) return false;
  const text = definition.replace(/(regardless of|either) sex/, '');
  if (WORDING.test(text)) return false;
  // An ass or a cock is only an animal here.
  if (subject === SUBJECTS.animals) return true;
  const wording = text.toUpperCase().match(/[A-Z]+/g) ?? [];
  if (wording.some(isUnfitHere)) return false;
  if (main && words[0] === word) return true;
  // A word that is borrowed for a person or a part of the body is mostly name-calling or a joke.
  const isPersonal = subject === SUBJECTS.people || subject === SUBJECTS.body;
  if (!main && isPersonal && uses < (words[0] === word ? 1 : 3)) return false;
  return (
    !words.some((synonym) => isUnfit(synonym.toUpperCase())) || (main && subject !== SUBJECTS.body)
  );
}
