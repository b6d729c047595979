import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import type { Language } from '../src/languages.ts';

export type Sources = Record<string, string>;

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export function findFiles(root: string, pattern: string): string[] {
  return globSync(pattern, { cwd: root, ignore: ['**/node_modules', '**/dist'] }).sort();
}

export function findFolders(root: string): string[] {
  return findFiles(root, '{apps,packages,examples}/**/messages/en.json').map(dirname);
}

/** An example is part of the product only once the web client lists it. */
function isShipped(folder: string): boolean {
  const [parent, name] = folder.split('/');
  const features = readFileSync(join(ROOT, 'apps/web/src/features.ts'), 'utf8');
  return parent !== 'examples' || features.includes(`@tumbletile/${name}/`);
}

export function readCatalogue(folder: string, language: Language): Sources {
  const path = join(folder, `${language}.json`);
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Sources) : {};
}

/** All of the product's messages in one language, with English for any that is not translated yet. */
export function readCatalogues(language: Language): Sources {
  const catalogues = findFolders(ROOT)
    .filter(isShipped)
    .flatMap((folder) =>
      (['en', language] as const).map((one) => readCatalogue(join(ROOT, folder), one)),
    );
  return Object.assign({}, ...catalogues) as Sources;
}
