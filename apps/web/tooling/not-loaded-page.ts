import type { Plugin } from 'vite';
import { LANGUAGES, translator, type Language } from '../../../packages/messages/src/index.ts';
import { readCatalogues } from '../../../packages/messages/tooling/index.ts';

function noticeIn(language: Language): string {
  const t = translator(readCatalogues(language), language);
  const { locale, dir } = LANGUAGES[language];
  const content = `<p role="alert">${t('ui.part-missing')}</p><button>${t('ui.reload')}</button>`;
  return `<template id="not-loaded-${language}"><main class="not-loaded" lang="${locale}" dir="${dir}">${content}</main></template>`;
}

/** Adds what main.ts shows if the page cannot start. It is in the page, as no more may arrive. */
export function notLoadedPage(): Plugin {
  return {
    name: 'not-loaded-page',
    transformIndexHtml(html) {
      const notices = (Object.keys(LANGUAGES) as Language[]).map(noticeIn);
      return html.replace('</head>', `${notices.join('')}</head>`);
    },
  };
}
