import { writeFileSync } from 'node:fs';
import { throwDice } from '@tumbletile/server/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { start } from '../testing/run-command.ts';
import { scratchFile } from '../testing/scratch-file.ts';
import { serverForTest } from '../testing/server.ts';

type Json = Record<string, unknown>;

/** Every place in a JSON value, as the keys that lead to it. */
function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    [key],
    ...pathsIn(part).map((path) => [key, ...path]),
  ]);
}

async function genuineReplays(): Promise<Json[]> {
  const server = await serverForTest();
  const dice = await server.match('snakes', ['Ada', 'Ben']);
  await throwDice(dice);
  const [speller] = await server.match('words', ['Ada'], {
    list: ['WHALE', 'OTTER'],
    takeBack: true,
  });
  const lay = [{ type: 'draw' }, { type: 'place', at: 'end' }];
  for (const move of [...lay, ...lay, ...lay, { type: 'take-back' }, { type: 'give-up' }])
    await speller!.move(move);
  const urls = [dice[0]!, speller!].map(({ code }) => `${server.url}/api/rooms/${code}/replay`);
  return Promise.all(urls.map(async (url) => (await fetch(url)).json() as Promise<Json>));
}

test('a replay with any one part changed or missing passes, or gets a sentence that names the file', async () => {
  const replays = await genuineReplays();
  const file = scratchFile('');
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -1, max: 5 }),
    fc.constantFrom(undefined, 'admit', 'stop', 'random', 'words'),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.nat(1),
      fc.noBias(fc.nat()),
      fc.boolean(),
      values,
      async (game, place, shallow, value) => {
        const replay = structuredClone(replays[game]!);
        const paths = pathsIn(replay).filter(([field]) => shallow === (field !== 'steps'));
        const path = paths[place % paths.length]!;
        path.slice(0, -1).reduce((part, key) => part[key] as Json, replay)[path.at(-1)!] = value;
        writeFileSync(file, JSON.stringify(replay));

        const { status, stdout, stderr } = await start(['verify', file]).ended;
        expect(status === 0 ? stdout : stderr).toContain(`${file} `);
        expect(stderr).toMatch(/^(\P{Cc}{1,900}\n)?$/u);
      },
    ),
  );
});
