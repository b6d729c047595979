import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { throwDice } from '@tumbletile/server/testing';
import { createPool, openPostgres } from '@tumbletile/store';
import { pino } from 'pino';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { joinPeers } from '../../apps/server/src/cluster/postgres-peers.ts';
import { matchBetween } from './clients.ts';
import { startNode, type ServerNode } from './stack/node.ts';
import { startPgBouncer } from './stack/pgbouncer.ts';
import { startPostgres, type Postgres } from './stack/postgres.ts';

let plain: Postgres;
let tlsOnly: Postgres;
beforeAll(async () => {
  [plain, tlsOnly] = await Promise.all([startPostgres(), startPostgres({ tls: true })]);
});
afterAll(() => Promise.all([plain.close(), tlsOnly.close()]));

const ENCRYPTED = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()';

async function byTumbletile(url: string): Promise<string> {
  const pool = await createPool(url, 1);
  const { rows } = await pool.query(ENCRYPTED).finally(() => pool.end());
  return rows[0].ssl ? 'encrypted' : 'plain';
}

async function byPsql(url: string): Promise<string> {
  const { stdout } = await promisify(execFile)('psql', ['-XAtw', '-c', ENCRYPTED, url]);
  return stdout.trim() === 't' ? 'encrypted' : 'plain';
}

test.each([
  ['', 'plain', 'encrypted'],
  ['sslmode=disable', 'plain', 'refused'],
  ['sslmode=allow', 'plain', 'encrypted'],
  ['sslmode=prefer', 'plain', 'encrypted'],
  ['sslmode=require', 'refused', 'encrypted'],
  ['sslmode=verify-ca', 'refused', 'refused'],
  ['sslmode=verify-ca&sslrootcert=OURS', 'refused', 'encrypted'],
  // The certificate names localhost, and the URL has an address.
  ['sslmode=verify-full&sslrootcert=OURS', 'refused', 'refused'],
  ['sslmode=verify-full&sslrootcert=OURS&host=localhost', 'refused', 'encrypted'],
  ['sslmode=verify-full&host=localhost', 'refused', 'refused'],
])(
  'with "%s", as for psql, a plain database is %s and one with a private certificate %s',
  async (query, ...expected) => {
    const urls = [plain, tlsOnly].map(
      ({ url }) => `${url}?${query.replace('OURS', tlsOnly.certificate!)}`,
    );
    for (const connect of [byTumbletile, byPsql]) {
      const outcomes = await Promise.all(urls.map((url) => connect(url).catch(() => 'refused')));
      expect(outcomes, connect.name).toEqual(expected);
    }
  },
);

test('a wrong password is named as the cause, whichever way of connecting came to it', async () => {
  for (const { url } of [plain, tlsOnly]) {
    const wrong = url.replace(/:\w+@/, ':wrong@');
    await expect(byTumbletile(wrong)).rejects.toThrow('the user or password was refused');
  }
});

async function expectTwoNodesToPlay(url: string): Promise<void> {
  const start = async (): Promise<ServerNode> => {
    const node = await startNode({ flags: ['--database-url', url] });
    onTestFinished(async () => void (await node.stop()));
    return node;
  };
  const nodes = await Promise.all([start(), start()]);
  const [ann, bob] = await matchBetween(nodes, 'snakes');
  await throwDice([ann, bob], 4);
  await bob.must({ type: 'chat', text: 'Hello' });
  await ann.until(({ talk }) => talk.length > 0);
  expect(ann.events).toEqual(bob.events);
  expect(nodes.map(({ output }) => output).join()).not.toMatch(/warn/i);
}

test('two nodes play and chat over TLS, with sslmode=require and a private certificate', () =>
  expectTwoNodesToPlay(`${tlsOnly.url}?sslmode=require`));

test('two nodes play and chat through PgBouncer, and a query still has its timeout', async () => {
  const bouncer = await startPgBouncer(plain.url);
  onTestFinished(() => bouncer.close());
  await expectTwoNodesToPlay(bouncer.url);
  const pool = await createPool(bouncer.url, 1);
  const { rows } = await pool.query('show statement_timeout').finally(() => pool.end());
  expect(rows).toEqual([{ statement_timeout: '3s' }]);
});

test('messages of any size reach the other node in order, and are written to no table', async () => {
  await (await openPostgres(plain.url)).close();
  const logger = pino({ level: 'silent' });
  const [one, other] = await Promise.all([
    joinPeers(plain.url, logger),
    joinPeers(plain.url, logger),
  ]);
  const pool = await createPool(plain.url, 1);
  onTestFinished(async () => void (await Promise.all([one.close(), other.close(), pool.end()])));
  const heard: unknown[] = [];
  one.listen((message) => heard.push({ echoed: message }));
  other.listen((message) => heard.push(message));
  // Any write to a table, even one that is undone or deleted, takes a lock that this bars.
  const { rows } = await pool.query("select tablename from pg_tables where schemaname = 'public'");
  await pool.query(['begin', ...rows.map(({ tablename }) => `lock ${tablename}`)].join(';'));

  // Around the 8,000 bytes of a notification, before and after encoding, and far beyond.
  const near = (middle: number): number[] =>
    Array.from({ length: 80 }, (_, step) => middle - 40 + step);
  for (const length of [...near(5890), ...near(7960), 1_000_000]) {
    const message = { type: 'guest-deleted', guest: 'é'.padEnd(length, 'x') } as const;
    one.tell(message);
    await expect.poll(() => heard.length, { interval: 2 }).toBe(1);
    expect(heard.splice(0)).toEqual([message]);
  }
  const burst = Array.from(
    { length: 500 },
    (_, n) => ({ type: 'guest-deleted', guest: `${n}` }) as const,
  );
  for (const message of burst) one.tell(message);
  await expect.poll(() => heard).toEqual(burst);
});

test('a message for one node reaches no other, and keeps its place though it repeats one', async () => {
  const join = () => joinPeers(plain.url, pino({ level: 'silent' }));
  const links = await Promise.all([join(), join(), join()]);
  onTestFinished(async () => void (await Promise.all(links.map((link) => link.close()))));
  const [one, other, third] = links;
  const about = (guest: string) => ({ type: 'guest-deleted', guest }) as const;
  const heard = { other: [] as unknown[], third: [] as unknown[] };
  other.listen((message) => heard.other.push(message));
  third.listen((message) => heard.third.push(message));
  const address = new Promise<string>((resolve) => one.listen((_message, from) => resolve(from)));
  other.tell(about('hello'));

  const to = await address;
  const [own, all] = [about('own'), about('all')];
  const said = [own, all, own, all, own, all];
  for (const message of said) one.tell(message, message === own ? to : undefined);
  await expect.poll(() => heard).toEqual({ other: said, third: [about('hello'), all, all, all] });
});
