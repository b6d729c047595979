import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf } from '@tumbletile/server-kit';

export interface WebClient {
  /** Its one page, which is empty if the client has not been built. */
  template: string;
  build: string;
}

export function webClient(webRoot: string | undefined): WebClient {
  const index = webRoot && join(webRoot, 'index.html');
  const template = index && existsSync(index) ? readFileSync(index, 'utf8') : '';
  return { template, build: hashOf(template).slice(0, 12) };
}
