import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { TestClients, TestServer } from '@tumbletile/server/testing';

const TIMEOUT_MS = 60_000;

export const ADMIN_TOKEN = randomBytes(16).toString('hex');

export interface WorstCase {
  /** What it does at a size of 1 or 10. */
  name(size: number): string;
  /** Fills the store, through a server without limits. Gives what to measure on a new one, which says
   * of each request whether it was carried out. */
  prepare(server: TestServer, size: number): Promise<(clients: TestClients) => Promise<boolean[]>>;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export async function inTurn<Item>(
  count: number,
  make: (index: number) => Promise<Item>,
): Promise<Item[]> {
  const made: Item[] = [];
  while (made.length < count) made.push(await make(made.length));
  return made;
}

/** Says of each attempt whether it was carried out in time. */
export function atOnce(
  count: number,
  attempt: (index: number) => Promise<unknown>,
): Promise<boolean[]> {
  const late = pause(TIMEOUT_MS, false, { ref: false });
  return Promise.all(
    times(count, (index) =>
      Promise.race([
        attempt(index).then(
          () => true,
          () => false,
        ),
        late,
      ]),
    ),
  );
}

/** Rejects unless it is carried out. The body is read and not parsed. */
export async function request(
  { url }: TestClients,
  method: string,
  path: string,
  token = '',
  body?: object,
): Promise<void> {
  const response = await fetch(url + path, {
    method,
    body: JSON.stringify(body),
    headers: { authorization: `Bearer ${token}` },
  });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
}

export const count = (number: number): string => number.toLocaleString('en');

/** The largest list allowed: 500 words of 30 letters, which share no long part. */
export function largestList(seed: number): string[] {
  let state = seed + 1;
  const letter = (): string =>
    String.fromCharCode(65 + ((state = (state * 48_271) % 0x7fffffff) % 26));
  return times(500, () => times(30, letter).join(''));
}
