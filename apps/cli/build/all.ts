// Fills the root dist/, which is what ships, from the other builds. turbo runs those first.
import './code.ts';
import { inCheckout, readFolder, writeFolder } from './folder.ts';

const COPIES = {
  'dist/web': 'apps/web/dist',
  'dist/lists': 'packages/lexicon/lists',
  'dist/types': 'apps/cli/dist',
};

for (const [to, from] of Object.entries(COPIES))
  writeFolder(inCheckout(to), readFolder(inCheckout(from)));
