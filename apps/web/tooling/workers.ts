import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const POLYFILLS = fileURLToPath(new URL('../src/browser/builtins.ts', import.meta.url));

/** For a web worker's build. It has globals of its own, which the page's polyfills do not reach. */
export function workerPolyfills(): Plugin {
  return {
    name: 'worker-polyfills',
    transform(code, id) {
      if (this.getModuleInfo(id)?.isEntry) return `import ${JSON.stringify(POLYFILLS)};${code}`;
    },
  };
}
