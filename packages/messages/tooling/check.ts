import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { LANGUAGES, type Language } from '../src/languages.ts';
import { flatten, namesIn } from './elements.ts';
import { findFiles, findFolders, readCatalogue } from './files.ts';

/** Spanish and French have this form only for round millions. */
const NEEDLESS_FORMS: Partial<Record<Language, string>> = { es: 'many', fr: 'many' };

function missingPluralForms(message: string, language: Language): string[] {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  return flatten(parse(message)).flatMap((element) => {
    if (element.type !== TYPE.plural || element.pluralType === 'ordinal') return [];
    const exact: Record<string, string> = { zero: '=0', one: '=1', two: '=2' };
    const has = (form: string): boolean => form in element.options;
    return pluralCategories.filter(
      (form) => !has(form) && !has(exact[form] ?? '') && form !== NEEDLESS_FORMS[language],
    );
  });
}

function faultsOf(message: string | undefined, english: string, language: Language): string[] {
  if (!message) return ['is missing'];
  try {
    const [has, needs] = [namesIn(message), namesIn(english)];
    return [
      ...[...needs].filter((name) => !has.has(name)).map((name) => `lacks ${name}`),
      ...[...has].filter((name) => !needs.has(name)).map((name) => `has ${name}, unlike English`),
      ...missingPluralForms(message, language).map((form) => `lacks the plural form ${form}`),
    ];
  } catch (error) {
    return [`is not ICU MessageFormat: ${(error as Error).message}`];
  }
}

/** Whether the workspace's source has the key in quotes, or its start before a `${`. */
function usageIn(root: string, folder: string): (key: string) => boolean {
  const workspace = folder.split('/').slice(0, 2).join('/');
  const source = findFiles(root, `${workspace}/**/*.{ts,svelte}`)
    .filter((path) => !path.endsWith('.test.ts') && !dirname(path).includes('/testing'))
    .map((path) => readFileSync(join(root, path), 'utf8'))
    .join('\n');
  const starts = [...source.matchAll(/`([a-z][\w.-]*\.[\w.-]*)\$\{/g)].map(([, start]) => start);
  return (key) =>
    source.includes(`'${key}'`) || starts.some((start) => key.startsWith(start as string));
}

/** Each message that is missing, unused, malformed, or under a key that another folder has. */
export function checkCatalogues(root: string): string[] {
  const owners = new Map<string, string>();
  return findFolders(root).flatMap((folder) => {
    const english = readCatalogue(join(root, folder), 'en');
    const isUsed = usageIn(root, folder);
    const faults = Object.keys(english).flatMap((key) => {
      const other = owners.get(key);
      owners.set(key, folder);
      if (other) return `${folder}/en.json: ${key} is in ${other} too`;
      return isUsed(key) ? [] : `${folder}/en.json: ${key} is unused`;
    });
    for (const language of Object.keys(LANGUAGES) as Language[]) {
      const messages = readCatalogue(join(root, folder), language);
      for (const key of Object.keys({ ...english, ...messages })) {
        const source = english[key];
        const found = source ? faultsOf(messages[key], source, language) : ['is not in en.json'];
        faults.push(...found.map((fault) => `${folder}/${language}.json: ${key} ${fault}`));
      }
    }
    return faults;
  });
}
