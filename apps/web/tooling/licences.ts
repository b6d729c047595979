import { readFileSync } from 'node:fs';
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
        const folders = Object.values(bundle)
          .flatMap((file) => (file.type === 'asset' ? file.originalFileNames : []))
          .flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
        for (const folder of [...new Set(folders)].sort()) {
          const name = folder.replace(/.*node_modules\//, '');
          const text = readFileSync(`${folder}/LICENSE`, 'utf8');
          (bundle[fileName] as Rolldown.OutputAsset).source += `\n## ${name}\n\n${text}`;
        }
      },
    },
  };
}
