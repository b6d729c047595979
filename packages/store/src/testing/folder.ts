import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openSqlite } from '../sqlite/open.ts';
import type { Store } from '../store.ts';

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tumbletile-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function openForTest(folder: string = scratchFolder()): Promise<Store> {
  const store = await openSqlite(folder);
  onTestFinished(() => store.close());
  return store;
}
