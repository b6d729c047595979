import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { LANGUAGES, translator, type Language } from '../../../packages/messages/src/index.ts';
import { readCatalogues } from '../../../packages/messages/tooling/index.ts';
import { OLDEST } from './browsers.ts';

const SCRIPT = new URL('../src/browser/too-old.js', import.meta.url);

function noticeIn(language: Language): Record<'title' | 'advice' | 'locale' | 'dir', string> {
  const t = translator(readCatalogues(language), language);
  const { locale, dir } = LANGUAGES[language];
  const { safari, safari_ios: ios, chrome, firefox } = OLDEST;
  const advice = t('web.too-old.advice', { safari, ios, chrome, firefox });
  return { title: t('web.too-old.title'), advice, locale, dir };
}

/** Adds a hidden notice, and the script that shows it, which must stay out of the modern bundle. */
export function tooOldPage(): Plugin {
  let script = '';
  let translations = '';
  return {
    name: 'too-old-page',
    apply: 'build',
    renderStart() {
      const emit = (name: string, source: string): string =>
        this.getFileName(this.emitFile({ type: 'asset', name, source }));
      const notices = (Object.keys(LANGUAGES) as Language[]).map((code) => [code, noticeIn(code)]);
      script = emit('too-old.js', readFileSync(SCRIPT, 'utf8'));
      translations = emit('too-old.json', JSON.stringify(Object.fromEntries(notices)));
    },
    transformIndexHtml(html) {
      const { title, advice } = noticeIn('en');
      const notice = `<main id="too-old" data-translations="./${translations}" hidden><h1>${title}</h1><p>${advice}</p></main>`;
      return html
        .replace('<script', `<script defer src="./${script}"></script>\n    <script`)
        .replace('</body>', `${notice}</body>`);
    },
  };
}
