import type { Plugin } from 'vite';

const MARK = '?host';
/** The code that hosts rooms on a device, and each game's part of that. */
const HOST = /\/(packages|examples)\/(device\/src|[^/]+\/device)\/|\?host$/;
/** What it has in common with the screens. The rest, such as the page's language, stays shared. */
const COMMON =
  /\/(packages|examples)\/((protocol|engine|runtime)\/src|[^/]+\/(rules|solver|server))\/.*\.ts$/;

/**
 * Gives the device's host its own copy of the engine and the rules. A bundler keeps a module in one
 * piece, so the parts that only the host uses would otherwise be loaded with every page and game.
 */
export function hostCopies(): Plugin {
  return {
    name: 'host-copies',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(@tumbletile\/|\..*\.ts$)/ },
      async handler(source, importer) {
        if (!importer || !HOST.test(importer)) return null;
        const resolved = await this.resolve(source, importer.replace(MARK, ''));
        return resolved && COMMON.test(resolved.id)
          ? { ...resolved, id: resolved.id + MARK }
          : resolved;
      },
    },
  };
}
