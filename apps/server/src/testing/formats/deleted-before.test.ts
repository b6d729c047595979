import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { openSqlite } from '@tumbletile/store';
import { openDatabase } from '@tumbletile/store/sqlite';
import { filesHolding, scratchFolder } from '@tumbletile/store/testing';
import { expect, onTestFinished, test } from 'vitest';
import { FIXTURES } from './expectations.ts';

test('what format 1 deleted leaves the files at the upgrade', async () => {
  const data = scratchFolder();
  cpSync(join(FIXTURES, 'format-1-sqlite'), data, { recursive: true });
  openDatabase(join(data, 'tumbletile.db'), {}).exec('delete from lists').close();
  expect(filesHolding(data, 'Zoë’s words')).toContain('./tumbletile.db');

  const store = await openSqlite(data);
  onTestFinished(() => store.close());
  expect(filesHolding(data, 'Zoë’s words')).toEqual(['./expectations.json']);
});
