import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { ICU_SYNTAX, isolated } from '../src/format.ts';
import { LANGUAGES, type Language } from '../src/languages.ts';
import type { Catalogue, Message } from '../src/page-language.ts';
import { branchesOf, flatten, type Elements } from './elements.ts';
import type { Sources } from './files.ts';

/** Every message of the pseudo-language has this letter, and no real one does. */
export const PSEUDO_MARK = 'þ';

const FILLER = `${PSEUDO_MARK}öñé áñð `;
const [OPEN = '', CLOSE = ''] = isolated('');

const literal = (value: string): MessageFormatElement => ({ type: TYPE.literal, value });

function isolateArguments(elements: Elements): void {
  for (const branch of [elements, ...flatten(elements).flatMap(branchesOf)]) {
    const wrapped = branch.flatMap((element) =>
      element.type === TYPE.argument ? [literal(OPEN), element, literal(CLOSE)] : element,
    );
    branch.splice(0, Infinity, ...wrapped);
  }
}

function mapMessages(sources: Sources, compile: (source: string) => Message): Catalogue {
  return Object.fromEntries(Object.entries(sources).map(([key, text]) => [key, compile(text)]));
}

/** French sets a space before some marks and inside its quotes, and a line must not break there. */
const withFrenchSpaces = (text: string): string =>
  text.replace(/ (?=[?!;»]|:(?!:))|(?<=«) /g, '\u00a0');

/** A language's messages as a page loads them. */
export function compileCatalogue(sources: Sources, language: Language): Catalogue {
  return mapMessages(sources, (written) => {
    const source = language === 'fr' ? withFrenchSpaces(written) : written;
    if (!ICU_SYNTAX.test(source)) return source;
    const elements = parse(source);
    // In right-to-left text, most parameters are names or words that run the other way.
    if (LANGUAGES[language].dir === 'rtl') isolateArguments(elements);
    return elements;
  });
}

function lengthOf(elements: Elements): number {
  const lengths = elements.map((element) =>
    element.type === TYPE.literal
      ? element.value.length
      : Math.max(0, ...branchesOf(element).map(lengthOf)),
  );
  return lengths.reduce((sum, length) => sum + length, 0);
}

/** English with 40% more letters on its end, so that a test still finds things by their names. */
export function pseudoCatalogue(english: Sources): Catalogue {
  return mapMessages(english, (source) => {
    const elements = parse(source);
    const extra = Math.max(1, Math.ceil(0.4 * lengthOf(elements)));
    return [...elements, literal(''.padEnd(extra, FILLER).replace(/ $/, PSEUDO_MARK))];
  });
}
