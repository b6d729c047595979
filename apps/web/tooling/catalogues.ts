import type { Plugin } from 'vite';
// By path, since Vite leaves a package's TypeScript uncompiled when it reads its configuration.
import { LANGUAGES, PSEUDO_LANGUAGE, type Language } from '../../../packages/messages/src/index.ts';
import {
  compileCatalogue,
  pseudoCatalogue,
  readCatalogues,
} from '../../../packages/messages/tooling/index.ts';

const MODULE = 'virtual:catalogues';
const NO_ENGLISH = '\0no-english';
const CODES = [...Object.keys(LANGUAGES), PSEUDO_LANGUAGE];

function fileFor(code: string): string {
  if (code === PSEUDO_LANGUAGE) return JSON.stringify(pseudoCatalogue(readCatalogues('en')));
  return JSON.stringify(compileCatalogue(readCatalogues(code as Language), code as Language));
}

/** Makes one file for each language from every `messages` folder, and keeps English out of the scripts. */
export function catalogues(): Plugin {
  return {
    name: 'catalogues',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(virtual:catalogues|\.\/en\.json|@formatjs\/icu-messageformat-parser)$/ },
      handler(id, importer) {
        if (id.startsWith('@formatjs')) return this.resolve(`${id}/no-parser.js`, importer);
        return id === MODULE ? `\0${MODULE}` : NO_ENGLISH;
      },
    },
    load: {
      filter: { id: /(virtual:catalogues|no-english)$/ },
      handler(id) {
        if (id === NO_ENGLISH) return 'export default {};';
        const addressOf = (code: string): string => {
          const name = `messages-${code}.json`;
          if (this.environment.mode === 'dev') return `'/@catalogues/${code}'`;
          return `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name, source: fileFor(code) })}`;
        };
        return `export default { ${CODES.map((code) => `'${code}': ${addressOf(code)}`).join()} };`;
      },
    },
    configureServer({ middlewares }) {
      middlewares.use('/@catalogues', ({ url = '' }, response) =>
        response.end(fileFor(url.slice(1))),
      );
    },
  };
}
