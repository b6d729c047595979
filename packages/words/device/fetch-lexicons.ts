/// <reference types="vite/client" />
import acceptedEn from '@tumbletile/lexicon/lists/accepted-en.lexicon?url';
import acceptedEs from '@tumbletile/lexicon/lists/accepted-es.lexicon?url';
import acceptedFr from '@tumbletile/lexicon/lists/accepted-fr.lexicon?url';
import commonEn from '@tumbletile/lexicon/lists/common-en.lexicon?url';
import commonEs from '@tumbletile/lexicon/lists/common-es.lexicon?url';
import commonFr from '@tumbletile/lexicon/lists/common-fr.lexicon?url';
import type { WordLanguage } from '@tumbletile/lexicon/portable';
import type { LexiconFiles } from './lexicons.ts';

const ADDRESSES: Record<WordLanguage, Record<keyof LexiconFiles, string>> = {
  en: { accepted: acceptedEn, common: commonEn },
  es: { accepted: acceptedEs, common: commonEs },
  fr: { accepted: acceptedFr, common: commonFr },
};

/** A file that the device has kept is there at once, so a longer wait means a silent server. */
const TIMEOUT_MS = 10_000;

async function fetchFile(address: string): Promise<ArrayBuffer> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const response = await fetch(address, { signal: timeout.signal });
  clearTimeout(timer);
  if (!response.ok) throw new Error(`${address} was answered with ${response.status}.`);
  return response.arrayBuffer();
}

export async function fetchLexicons(language: WordLanguage): Promise<LexiconFiles> {
  const { accepted, common } = ADDRESSES[language];
  const files = await Promise.all([fetchFile(accepted), fetchFile(common)]);
  return { accepted: files[0], common: files[1] };
}
