import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createApi } from '@tumbletile/client';
import { scratchFolder } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import { start, startBuilt } from './testing/run-command.ts';
import { scratchFile } from './testing/scratch-file.ts';
import { serverForTest } from './testing/server.ts';

const TOKEN = '9f2c41d7e0b35a68c1d4';
const SERVE = ['serve', '--host', '127.0.0.1', '--port', '0'];

test('the host’s flags reach the server, which prints neither secret, and its backup restores', async () => {
  const [data, backups] = [scratchFolder(), scratchFolder()];
  const earlier = await serverForTest({ data });
  const { code } = await earlier.host('snakes');
  await earlier.close();

  const flags = ['--backup-dir', backups, '--frame-origins', 'https://a.example/, http://b:81'];
  const service = startBuilt([...SERVE, '--data', data, ...flags, '--passphrase', 'blue moon'], {
    TUMBLETILE_ADMIN_TOKEN: TOKEN,
  });
  await service.says('Games are kept');
  await service.says('A backup was made.');
  const url = /For the admin +(\S+)\/admin/.exec(service.stdout)![1]!;
  const policy = (await fetch(url)).headers.get('content-security-policy');
  expect(policy).toContain('frame-ancestors https://a.example http://b:81');
  const guest = createApi(url, (await createApi(url).createGuest()).token);
  await expect(guest.createRoom('snakes')).rejects.toMatchObject({ code: 'passphrase-needed' });
  const admin = createApi(url, TOKEN);
  expect(await admin.request('GET', '/api/admin/overview')).toMatchObject({
    version,
    store: { backedUpAt: expect.any(Number) },
  });
  await admin.request('DELETE', `/api/admin/rooms/${code}`);
  service.signal('SIGTERM');
  expect(await service.ended).toMatchObject({ status: 0, stderr: '' });
  expect(service.stdout).not.toMatch(new RegExp(`${TOKEN}|blue moon`));

  const backup = join(backups, readdirSync(backups)[0]!);
  expect(await start(['restore', backup, '--data', data]).ended).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('kept for 7 days'),
  });
  expect(await createApi((await serverForTest({ data })).url).room(code)).toMatchObject({ code });
});

test.each([
  { flags: ['--admin-token', 'hunter2'], says: 'too weak' },
  { flags: ['--frame-origins', '*'], says: 'origins such as' },
  { flags: ['--frame-origins', 'https://a.example; script-src *'], says: 'origins such as' },
  { flags: ['--backup-days', '3'], says: 'needs --backup-dir' },
  { flags: ['--backup-dir', 'x', '--database-url', 'postgres:///x'], says: 'for SQLite' },
  { flags: ['--backup-dir'], file: true, says: 'a folder to write in' },
])('$flags gets one sentence', async ({ flags, file, says }) => {
  const data = scratchFolder();
  const line = [...SERVE, '--data', data, ...flags, ...(file ? [scratchFile('')] : [])];
  const { status, stderr } = await start(line).ended;
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^.*${says}.*\\.\n$`));
  expect(stderr).not.toContain('hunter2');
  expect(readdirSync(data)).toEqual([]);
});
