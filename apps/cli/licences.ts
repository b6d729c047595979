import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Plugin } from 'rolldown';

/** The folder of the library that a file is in. The checkout may itself lie in a node_modules. */
export function libraryOf(file: string): string | undefined {
  return /.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(relative('.', file))?.[0];
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version } = JSON.parse(read('package.json')) as Record<string, string>;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map(read);
  if (texts.length === 0) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
  return `## ${name} ${version}\n\n${texts.join('\n\n')}\n`;
}

/** Writes licences.txt, with the version and the licence of each library in the bundle. */
export function licences(): Plugin {
  return {
    name: 'licences',
    generateBundle(_options, bundle) {
      const folders = Object.values(bundle)
        .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
        .flatMap((id) => libraryOf(id) ?? []);
      const notices = new Set([...new Set(folders)].map(noticeOf));
      const source = [...notices].sort().join('\n');
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
}
