import type { HtmlTagDescriptor, Plugin } from 'vite';

/** main.ts runs this once it has the page's language. */
export const START = 'web/src/start.ts';

/** Has the page fetch start.ts and its styles beside main.ts, and not a round trip later. */
export function preloadStart(): Plugin {
  return {
    name: 'preload-start',
    apply: 'build',
    transformIndexHtml(_html, { bundle = {} }) {
      const link = (rel: string, file: string): HtmlTagDescriptor => ({
        tag: 'link',
        attrs: { rel, crossorigin: true, href: `./${file}` },
        injectTo: 'head',
      });
      return Object.values(bundle).flatMap((chunk) =>
        chunk.type === 'chunk' && chunk.moduleIds.some((id) => id.endsWith(START))
          ? [
              ...[chunk.fileName, ...chunk.imports].map((script) => link('modulepreload', script)),
              ...[...(chunk.viteMetadata?.importedCss ?? [])].map((css) => link('stylesheet', css)),
            ]
          : [],
      );
    },
  };
}
