import { expect, onTestFinished, test } from 'vitest';
import { Thread, type ThreadOptions } from './thread.ts';

interface Tasks {
  id(nothing: object): number;
  count(nothing: object): number;
  fail(input: { how: 'throw' | 'crash' }): never;
  spin(nothing: object): never;
}

const SCRIPT = `
  import { threadId } from 'node:worker_threads';
  let jobs = 0;
  export default {
    id: () => threadId,
    count: () => ++jobs,
    fail({ how }) {
      if (how === 'throw') throw new Error('A bug.');
      return new Promise(() => setImmediate(() => { throw new Error('A crash.'); }));
    },
    spin() { for (;;); },
  };`;

const by = (guest: string, address = 'home') => ({ guest, address });
const ANN = by('Ann');

function open(options: Partial<ThreadOptions> = {}): Thread<Tasks> {
  const thread = new Thread<Tasks>({
    script: new URL(`data:text/javascript,${encodeURIComponent(SCRIPT)}`),
    limits: { guest: 3, address: 3, total: 3 },
    idleMs: 60_000,
    ...options,
  });
  onTestFinished(() => thread.close());
  return thread;
}

test.each([
  { limit: 'a guest', asker: () => ANN },
  { limit: 'an address', asker: (index: number) => by(`guest ${index}`) },
  { limit: 'the server', asker: (index: number) => by(`guest ${index}`, `address ${index}`) },
])('the full queue of $limit refuses, and closing answers all that wait', async ({ asker }) => {
  const thread = open();
  const taken = [0, 1, 2].map((index) => thread.run('spin', {}, asker(index)));
  expect(await thread.run('id', {}, asker(3))).toMatchObject({ code: 'rate-limited' });
  await thread.close();
  expect(await Promise.all(taken)).toMatchObject(Array(3).fill({ code: 'unavailable' }));
  expect(await thread.run('id', {}, ANN)).toMatchObject({ code: 'unavailable' });
});

test.each([
  { flood: 'one guest', asker: () => ANN, other: by('Bo') },
  { flood: 'one address', asker: (index: number) => by(`${index}`), other: by('Bo', 'away') },
])('a flood from $flood holds another up for one job', async ({ asker, other }) => {
  const thread = open();
  const flood = Array.from({ length: 20 }, (_, index) => thread.run('count', {}, asker(index)));
  expect(await thread.run('count', {}, other)).toBe(2);
  await Promise.all(flood);
});

test('a task that throws costs one job, and a worker that dies is replaced', async () => {
  const thread = open();
  const first = await thread.run('id', {}, ANN);
  await expect(thread.run('fail', { how: 'throw' }, ANN)).rejects.toThrow('A bug.');
  expect(await thread.run('id', {}, ANN)).toBe(first);
  const [fatal, next] = [thread.run('fail', { how: 'crash' }, ANN), thread.run('id', {}, ANN)];
  await expect(fatal).rejects.toThrow('A crash.');
  expect(await next).toBeGreaterThan(Number(first));
});

test('a script that is missing fails each job', async () => {
  const thread = open({ script: new URL('missing.js', import.meta.url) });
  await expect(thread.run('id', {}, ANN)).rejects.toThrow('missing.js');
  await expect(thread.run('id', {}, ANN)).rejects.toThrow('missing.js');
});

test('an idle worker is ended, and another starts when needed', async () => {
  const thread = open({ idleMs: 0 });
  const first = await thread.run('id', {}, ANN);
  await expect.poll(() => thread.run('id', {}, ANN)).toBeGreaterThan(Number(first));
});
