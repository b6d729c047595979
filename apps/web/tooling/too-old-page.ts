import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { OLDEST } from './browsers.ts';

const SCRIPT = new URL('../src/browser/too-old.js', import.meta.url);

const NOTICE = `<main id="too-old" hidden>
  <h1>This browser is too old for Tumbletile</h1>
  <p>It needs Safari ${OLDEST.safari} (iOS ${OLDEST.safari_ios}), Chrome ${OLDEST.chrome}, Firefox ${OLDEST.firefox} or newer.
  Update this browser, or open the same link on another device.</p>
</main>`;

/** Adds a hidden notice, and the script that shows it, which must stay out of the modern bundle. */
export function tooOldPage(): Plugin {
  let script = '';
  return {
    name: 'too-old-page',
    apply: 'build',
    renderStart() {
      const source = readFileSync(SCRIPT, 'utf8');
      script = this.getFileName(this.emitFile({ type: 'asset', name: 'too-old.js', source }));
    },
    transformIndexHtml: (html) =>
      html
        .replace('<script', `<script defer src="./${script}"></script>\n    <script`)
        .replace('</body>', `${NOTICE}</body>`),
  };
}
