import { afterEach, expect, test, vi } from 'vitest';
import { TimeSlices, type Steps } from './time-slices.ts';

afterEach(() => void vi.restoreAllMocks());

/** Each step takes a millisecond, and a turn of the event loop passes only when the test says. */
function setUp() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const deferred: (() => void)[] = [];
  const done: string[] = [];
  function* work(name: string, steps: number): Steps<string> {
    for (let step = 0; step < steps; step++) {
      now++;
      done.push(name);
      yield;
    }
    return name;
  }
  const slices = new TimeSlices((task) => deferred.push(task));
  async function nextTurn(): Promise<void> {
    for (const task of deferred.splice(0)) {
      task();
      await new Promise(setImmediate);
    }
  }
  return { slices, work, done, nextTurn };
}

test('long work stops for the event loop, and takes turns with work that comes later', async () => {
  const { slices, work, done, nextTurn } = setUp();
  const results = [slices.run(work('a', 10)), slices.run(work('b', 2))];
  expect(done.join('')).toBe('aaaaa');
  await nextTurn();
  expect(done.slice(5).join('')).toBe('ababa');
  await nextTurn();
  expect(await Promise.all(results)).toEqual(['a', 'b']);
});

test('work that cannot be paused is let in only while a turn has time', async () => {
  const { slices, work, done, nextTurn } = setUp();
  for (const name of 'abc') void slices.wait().then(() => [...work(name, 3)]);
  await nextTurn();
  expect(done.join('')).toBe('aaabbb');
  await nextTurn();
  expect(done.join('')).toBe('aaabbbccc');
});

test('work that throws fails alone', async () => {
  const { slices, work } = setUp();
  const broken = work('a', 1);
  broken.next = () => expect.unreachable('A bug.');
  await expect(slices.run(broken)).rejects.toThrow('A bug.');
  expect(await slices.run(work('b', 1))).toBe('b');
});
