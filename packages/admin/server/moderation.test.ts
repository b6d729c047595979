import type { Daily } from '@tumbletile/daily/rules';
import { setPuzzle } from '@tumbletile/daily/server/testing/puzzles.ts';
import { enter, playActions } from '@tumbletile/server/testing';
import { filesHolding, scratchFolder } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import type { Item } from '../rules/index.ts';
import { adminServer, type AdminServer } from './testing/admin-server.ts';

const DATE = '2030-06-15';

async function found({ admin }: AdminServer, kind: string, search = ''): Promise<Item[]> {
  const query = new URLSearchParams({ search });
  return (await admin<{ items: Item[] }>('GET', `items/${kind}?${query}`)).items;
}

test('a name leaves the standings, and its player keeps the result', async () => {
  const node = await adminServer();
  const { server, admin, lines } = node;
  await setPuzzle(server.services.store, DATE, ['CAT', 'DOG']);
  const [ann, sam] = [await server.guest(), await server.guest()];
  for (const [guest, name] of [
    [ann, 'Ann'],
    [sam, 'Smelly Sam'],
  ] as const)
    await playActions(await enter(server, guest, `/api/dailies/${DATE}/play`, name), ['give-up']);
  expect(await found(node, 'standings')).toHaveLength(2);
  expect(await found(node, 'standings', DATE)).toHaveLength(2);
  const [item, ...others] = await found(node, 'standings', 'SMELL');
  expect([item?.text, item?.guest, others]).toEqual(['Smelly Sam', sam.id, []]);

  await admin('DELETE', `items/standings/${item!.id}`);
  expect(await sam.api.request<Daily>('GET', `/api/dailies/${DATE}`)).toMatchObject({
    yours: { score: 0 },
    standings: { best: [{ name: 'Ann' }] },
  });
  expect(lines.at(-1)).toMatchObject({ msg: 'The admin removed an item.', kind: 'standings' });
  expect(JSON.stringify(lines)).not.toContain('Smelly');
});

test('a list is found by its link, its title or a word, and leaves no trace', async () => {
  const data = scratchFolder();
  const node = await adminServer({ data });
  const { api } = await node.server.guest();
  const save = (title: string, words: string[]): Promise<{ id: string }> =>
    api.request('POST', '/api/lists', { title, words });
  await save('Week 1', ['cat', 'dog']);
  const { id } = await save('Mean "ones"', ['fool', 'nincompoop']);
  for (const search of [`${node.server.url}/class/${id}`, 'mean "', 'Nincom'])
    expect(await found(node, 'lists', search), search).toMatchObject([{ id }]);
  expect(await found(node, 'lists', 'title')).toEqual([]);

  await node.admin('DELETE', `items/lists/${id}`);
  expect(await found(node, 'lists')).toMatchObject([{ text: 'Week 1' }]);
  expect(filesHolding(data, 'NINCOMPOOP')).toEqual([]);
});

test.each(['lists/abc', 'standings/en.x.y', 'standings/%00', 'chess/1'])(
  '%s is not there',
  async (path) => {
    const { admin } = await adminServer();
    await expect(admin('DELETE', `items/${path}`)).rejects.toMatchObject({ code: 'not-found' });
  },
);
