import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { FeatureTables } from '../feature-tables.ts';
import { openSqlite } from '../sqlite/open.ts';
import type { Store } from '../store.ts';

/** An empty folder that goes when the test does. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tumbletile-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export async function openForTest(
  folder: string = scratchFolder(),
  features: FeatureTables[] = [],
): Promise<Store> {
  const store = await openSqlite(folder, features);
  onTestFinished(() => store.close());
  return store;
}

/**
 * The files of a folder whose bytes hold this text. Another process reads them, because closing
 * one of SQLite's files here would drop the locks that this process has on it.
 */
export function filesHolding(folder: string, text: string): string[] {
  const grep = spawnSync('grep', ['-rlaF', '-e', text, '.'], { cwd: folder, encoding: 'utf8' });
  if (grep.status !== 0 && grep.status !== 1) throw new Error(`grep failed: ${grep.stderr}`);
  return grep.stdout.split('\n').filter(Boolean);
}
