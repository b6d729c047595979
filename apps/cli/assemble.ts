// Completes the root dist/, which is what ships, with the other workspaces' builds.
import { cpSync, rmSync } from 'node:fs';

const COPIES = {
  '../../dist/web': '../web/dist',
  '../../dist/lists': '../../packages/lexicon/lists',
};

for (const [to, from] of Object.entries(COPIES)) {
  rmSync(to, { recursive: true, force: true });
  cpSync(from, to, { recursive: true });
}
