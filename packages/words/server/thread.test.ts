import { expect, onTestFinished, test } from 'vitest';
import { Thread } from './thread.ts';

interface Tasks {
  id(nothing: null): number;
  fail(how: 'throw' | 'exit'): never;
  spin(nothing: null): never;
}

const SCRIPT = `
  import { parentPort, threadId } from 'node:worker_threads';
  parentPort.on('message', ({ name, input }) => {
    while (name === 'spin');
    if (input === 'throw') throw new Error('A bug.');
    if (input === 'exit') process.exit(3);
    parentPort.postMessage(threadId);
  });`;

function open(idleMs = 60_000): Thread<Tasks> {
  const script = new URL(`data:text/javascript,${encodeURIComponent(SCRIPT)}`);
  const thread = new Thread<Tasks>({ script, workerData: null, queue: 2, idleMs });
  onTestFinished(() => thread.close());
  return thread;
}

test('a full queue refuses at once, and closing answers all that wait', async () => {
  const thread = open();
  const taken = [thread.run('spin', null), thread.run('id', null), thread.run('id', null)];
  expect(await thread.run('id', null)).toMatchObject({ code: 'rate-limited' });
  await thread.close();
  expect(await Promise.all([...taken, thread.run('id', null)])).toMatchObject(
    Array(4).fill({ code: 'unavailable' }),
  );
});

test.each([
  { how: 'throw', message: 'A bug.' },
  { how: 'exit', message: 'status 3' },
] as const)(
  'a worker that dies by $how costs one job, and is replaced',
  async ({ how, message }) => {
    const thread = open();
    const first = await thread.run('id', null);
    expect(await thread.run('id', null)).toBe(first);
    const [fatal, next] = [thread.run('fail', how), thread.run('id', null)];
    await expect(fatal).rejects.toThrow(message);
    expect(await next).toBeGreaterThan(Number(first));
  },
);

test('an idle worker is ended, and another starts when needed', async () => {
  const thread = open(0);
  const first = await thread.run('id', null);
  await expect.poll(() => thread.run('id', null)).toBeGreaterThan(Number(first));
});
