import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

/** A workspace whose package.json has `tumbletile.terms`: the words that belong to it alone. */
interface Feature {
  name: string;
  patterns: RegExp[];
}

/** A `src` folder is foundation or shell, but for these. Features have no `src`. */
const UNCHECKED_WORKSPACES = ['apps/bench', 'packages/lexicon'];
const EXEMPT = [
  /\.test\.ts$|\/testing\//,
  /^apps\/[^/]+\/src\/(service-worker\/)?features\.ts$/,
  // What an earlier release put on the wire, in storage or in its exports keeps its name.
  /\/format-1\.ts$|\/migrations(\.ts$|\/)|^apps\/cli\/src\/library\//,
];

function workspacesIn(root: string, parents: string[]): string[] {
  return parents
    .flatMap((parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}`))
    .filter((folder) => existsSync(join(root, folder, 'package.json')));
}

function featuresIn(root: string): Feature[] {
  return workspacesIn(root, ['packages', 'examples']).flatMap((folder) => {
    const { name, tumbletile } = JSON.parse(
      readFileSync(join(root, folder, 'package.json'), 'utf8'),
    ) as { name: string; tumbletile?: { terms: string[] } };
    if (!tumbletile) return [];
    const id = folder.replace(/.*\//, '');
    // Its package, its folder, or its id as a whole string.
    const reference = new RegExp(
      `(?:${name}|\\.\\./${folder}|\\.\\./\\.\\./${id})(?=['"/])|['"]${id}['"]`,
    );
    const terms = new RegExp(
      `\\b(?:${tumbletile.terms.join('|').replaceAll(' ', ' +')})s?\\b`,
      'i',
    );
    return [{ name, patterns: [reference, terms] }];
  });
}

function sourcesIn(root: string): string[] {
  return workspacesIn(root, ['apps', 'packages'])
    .filter((folder) => !UNCHECKED_WORKSPACES.includes(folder))
    .map((folder) => `${folder}/src`)
    .filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map(
        (path) => `${folder}/${path.replaceAll(sep, '/')}`,
      ),
    )
    .filter((path) => /\.(ts|js|svelte|css)$/.test(path))
    .filter((path) => !EXEMPT.some((exempt) => exempt.test(path)));
}

/** `dailyScore`, `MAX_TILES` and `--tile-size` become separate words. */
function splitIdentifiers(line: string): string {
  return line.replace(/([a-z])([A-Z\d])/g, '$1 $2').replace(/[_-]/g, ' ');
}

/** Each line of the foundation and the apps' shells that imports a feature or uses its words. */
export function findMentions(root: string): string[] {
  const features = featuresIn(root);
  return sourcesIn(root).flatMap((path) =>
    [path, ...readFileSync(join(root, path), 'utf8').split('\n')].flatMap((line, number) =>
      features.flatMap(({ name, patterns }) => {
        const texts = [line, splitIdentifiers(line)];
        const found = patterns.flatMap((pattern) =>
          texts.flatMap((text) => pattern.exec(text) ?? []),
        );
        return found[0] ? [`${path}:${number}: ${found[0]} belongs to ${name}`] : [];
      }),
    ),
  );
}
