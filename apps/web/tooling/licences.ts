import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const fileName = 'licences.txt';

/** Vite gathers the licences of bundled code. This adds those of other files, such as fonts. */
export function licences(): Plugin {
  return {
    name: 'licences',
    config: () => ({ build: { license: { fileName } } }),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const sources = Object.values(bundle).flatMap((file) =>
          file.type === 'asset' ? file.originalFileNames : [],
        );
        const add = (name: string, path: string): void => {
          (bundle[fileName] as Rolldown.OutputAsset).source +=
            `\n## ${name}\n\n${readFileSync(path, 'utf8')}`;
        };
        const folders = sources.flatMap(
          (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
        );
        for (const folder of [...new Set(folders)].sort())
          add(folder.replace(/.*node_modules\//, ''), `${folder}/LICENSE`);
        // A dictionary's licences lie beside it.
        for (const folder of new Set(
          sources.filter((path) => path.endsWith('.lexicon')).map(dirname),
        ))
          for (const name of readdirSync(folder))
            if (name.startsWith('LICENSE-')) add(name, `${folder}/${name}`);
      },
    },
  };
}
