import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFile, start } from '@tumbletile/cli/testing';
import { createApi } from '@tumbletile/client';
import { findDiscrepancy } from '@tumbletile/engine';
import {
  ManualClock,
  scratchFolder,
  startTestServer,
  type TestServer,
} from '@tumbletile/server/testing';
import { beforeAll, expect, test } from 'vitest';
import { rulesAsRecorded, type WordsReplay, type WordsView } from '../rules/index.ts';

// Version 0.1.0 made this database. In it ZEN was no word, and CRAP scored in a class. The finished
// matches tried those words, and the live ones have them laid out.
const fixture = (name: string): URL =>
  new URL(`../fixtures/first-edition/${name}`, import.meta.url);
const made = JSON.parse(readFileSync(fixture('matches.json'), 'utf8')) as {
  now: number;
  token: string;
  teacher: string;
  live: Record<string, string>;
  replays: Record<string, string>;
};

let server: TestServer;
beforeAll(async () => {
  const data = scratchFolder();
  copyFileSync(fixture('tumbletile.db'), join(data, 'tumbletile.db'));
  server = await startTestServer({ data, clock: new ManualClock(made.now) });
  return () => server.close().then(() => rmSync(data, { recursive: true }));
});

async function expectVerified(id: string, token: string): Promise<void> {
  const replay = await createApi(server.url, token).request<WordsReplay>(
    'GET',
    `/api/replays/${id}`,
  );
  const { status, stdout } = await start(['verify', scratchFile(JSON.stringify(replay))]).ended;
  expect([status, stdout]).toEqual([0, expect.stringContaining('checked against the same')]);
  // The browser checks a replay without any dictionary.
  expect(findDiscrepancy(replay, rulesAsRecorded(replay))).toBeNull();
}

test.each(['solitaire', 'class', 'challenge', 'daily'])('its replay of a %s verifies', (kind) =>
  expectVerified(made.replays[kind] ?? '', kind === 'class' ? made.teacher : made.token),
);

test.each([
  { kind: 'solitaire', verdict: 'stays' },
  { kind: 'challenge', verdict: 'stays' },
  { kind: 'class', verdict: 'scores' },
])('its live $kind plays on under that dictionary, and verifies', async ({ kind, verdict }) => {
  const code = made.live[kind] ?? '';
  const player = await server.connect<WordsView>(code, made.token);
  expect(player.room.view?.boards[0]).toMatchObject({ verdict });
  await player.move({ type: 'score' });
  await player.move({ type: 'give-up' });
  const token = kind === 'class' ? made.teacher : made.token;
  const { room } = await server.connect(code, token);
  expect(room.result?.scores).toEqual([verdict === 'scores' ? 8 : 0]);
  await expectVerified(room.replay ?? '', token);
});
