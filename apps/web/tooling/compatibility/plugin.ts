import type { Plugin } from 'vite';
import { isExcused, TARGET } from '../browsers.ts';
import { tooNewInScripts } from './scripts.ts';
import { tooNewInStyles } from './styles.ts';

/** These name the features that they test for and supply. */
const POLYFILLS = /\/(core-js|dialog-polyfill|unicode-segmenter)\//;

/** Fails the build if what it ships, dependencies included, is too new for an oldest browser. */
export function enforceCompatibility(): Plugin {
  return {
    name: 'compatibility',
    // Not `writeBundle`, which a worker's build does not reach.
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const files = Object.values(bundle);
        const modules = files
          .flatMap((file) => (file.type === 'chunk' ? Object.entries(file.modules) : []))
          .filter(([id]) => !POLYFILLS.test(id));
        const inScripts = tooNewInScripts(modules.map(([, { code }]) => code ?? ''));
        const uses = new Map(modules.map(([id], index) => [id, inScripts[index] ?? []]));
        for (const file of files) {
          if (file.type === 'asset' && file.fileName.endsWith('.css'))
            uses.set(file.fileName, tooNewInStyles(String(file.source)));
        }

        const faults = [...uses].flatMap(([file, features]) =>
          features.filter((name) => !isExcused(name, file)).map((name) => `\n  ${name} in ${file}`),
        );
        if (faults.length > 0) {
          this.error(
            `Too new for one of ${TARGET.join(', ')}. Do without, or see tooling/browsers.ts.${faults.join('')}`,
          );
        }
      },
    },
  };
}
