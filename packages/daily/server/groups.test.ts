import type { TestGuest, TestOptions } from '@tumbletile/server/testing';
import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { filesHolding, scratchFolder } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import type { GroupLink } from '../rules/index.ts';
import { found, join, read } from './testing/groups.ts';

const DAY = 24 * 3_600_000;
const FORBIDDEN = { code: 'forbidden' };

async function family(options?: TestOptions) {
  const { server, clock } = await serverForTest(options);
  const [ann, bo, cy] = [await server.guest(), await server.guest(), await server.guest()];
  const link = await found(ann, 'Ann');
  await join(bo, link, 'Bo');
  await join(cy, link, 'Cy');
  return { server, clock, ann, bo, cy, link };
}

const remove = ({ api }: TestGuest, { id }: GroupLink, member: string) =>
  api.request('DELETE', `/api/groups/${id}/members/${member}`);
const changeLink = ({ api }: TestGuest, { id }: GroupLink) =>
  api.request<GroupLink>('POST', `/api/groups/${id}/invite`);
const namesIn = async (guest: TestGuest, link: GroupLink) =>
  (await read(guest, link)).members.map(({ name, founder }) => (founder ? `${name}*` : name));

test('a link lets anyone join, once, and only members see the group', async () => {
  const { server, ann, bo, link } = await family();
  const stranger = await server.guest();
  await expect(read(stranger, link)).rejects.toMatchObject(FORBIDDEN);
  await expect(join(stranger, { ...link, invite: 'guess' }, 'Di')).rejects.toMatchObject(FORBIDDEN);
  expect((await fetch(`${server.url}/api/groups/${link.id}`)).status).toBe(401);
  expect(
    await stranger.api.request('POST', `/api/groups/${link.id}/invitation`, {
      invite: link.invite,
    }),
  ).toEqual({ title: 'The Okafors', language: 'en', size: 3, member: false });

  await Promise.all([join(stranger, link, 'bo'), join(stranger, link, 'bo'), join(bo, link, 'B')]);
  expect(await namesIn(ann, link)).toEqual(['Ann*', 'Bo', 'Cy', 'bo 2']);
  expect(JSON.stringify(await read(ann, link))).not.toContain(bo.id);
});

test.each([
  { title: '\u200b ', says: 'needs a title' },
  { title: 'x'.repeat(61), says: '60 characters' },
  { title: 'The faggots', says: 'title cannot be used' },
  { name: 'faggot', says: 'name cannot be used' },
  { name: ' ', says: 'visible' },
  { language: 'de', says: 'language' },
])('a group is refused with "$says"', async ({ says, ...body }) => {
  const { server } = await serverForTest();
  await expect(found(await server.guest(), 'Ann', body)).rejects.toMatchObject({
    code: 'bad-request',
    message: expect.stringContaining(says),
  });
});

test('a title loses its control characters, and a bad name, date or id is refused', async () => {
  const { server, ann, link } = await family();
  const other = await found(ann, 'Ann', { title: ' Floor\u0000 <b>3</b>\u202e ' });
  expect((await read(ann, other)).title).toBe('Floor <b>3</b>');
  await expect(join(await server.guest(), link, 'faggot')).rejects.toThrow('choose another');
  for (const date of ['2030-02-30', '0000-01-01', 'soon'])
    await expect(read(ann, link, date)).rejects.toMatchObject({ code: 'bad-request' });
  await expect(read(ann, { ...link, id: '%00' })).rejects.toMatchObject({ code: 'not-found' });
});

test('of sixty who join at once, fifty are in, each under a name of their own', async () => {
  const { server, ann, link } = await family();
  const guests = await Promise.all(Array.from({ length: 57 }, () => server.guest()));
  const outcomes = await Promise.allSettled(guests.map((guest) => join(guest, link, 'Sam')));
  const refusals = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? outcome : []));
  expect(refusals).toMatchObject(Array(10).fill({ reason: { reason: 'group.full' } }));
  expect(new Set(await namesIn(ann, link)).size).toBe(50);
});

test('a guest is in twenty groups at most', async () => {
  const { ann, bo, link } = await family();
  for (let groups = 1; groups < 20; groups++) await found(ann, 'Ann');
  const another = await found(bo, 'Bo');
  for (const refused of [() => found(ann, 'Ann'), () => join(ann, another, 'Ann')])
    await expect(refused()).rejects.toMatchObject({ reason: 'group.too-many' });
  await remove(ann, link, 'me');
  await join(ann, another, 'Ann');
});

test('of groups made or joined at once, a guest is in twenty', async () => {
  const { ann, bo } = await family();
  const links = await Promise.all(Array.from({ length: 12 }, () => found(bo, 'Bo')));
  const outcomes = await Promise.allSettled(
    links.flatMap((link) => [found(ann, 'Ann'), join(ann, link, 'Ann')]),
  );
  const refusals = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? outcome : []));
  expect(refusals).toMatchObject(Array(5).fill({ reason: { reason: 'group.too-many' } }));
});

test('only the founder removes another member or changes the link', async () => {
  const { ann, bo, cy, link } = await family();
  const { id } = (await read(ann, link)).members[2]!;
  await expect(remove(bo, link, id)).rejects.toMatchObject(FORBIDDEN);
  await expect(changeLink(bo, link)).rejects.toMatchObject(FORBIDDEN);

  await remove(ann, link, id);
  await expect(remove(ann, link, id)).rejects.toMatchObject({ code: 'not-found' });
  await expect(read(cy, link)).rejects.toMatchObject(FORBIDDEN);
  const changed = await changeLink(ann, link);
  await expect(join(cy, link, 'Cy')).rejects.toMatchObject(FORBIDDEN);
  expect(await namesIn(bo, link)).toEqual(['Ann*', 'Bo']);
  await join(cy, changed, 'Cy');
});

test('the role of founder passes on, and the last to go leaves nothing in the files', async () => {
  const data = scratchFolder();
  const { server, ann, bo, cy, link } = await family({ data });
  const stored = (text: string) => filesHolding(data, text).length > 0;
  expect([stored('Okafors'), stored(link.invite)]).toEqual([true, false]);

  await remove(ann, link, 'me');
  await join(ann, link, 'Wilhelmina');
  expect(await namesIn(cy, link)).toEqual(['Bo*', 'Cy', 'Wilhelmina']);
  await bo.api.request('DELETE', '/api/me');
  expect(await namesIn(cy, link)).toEqual(['Cy*', 'Wilhelmina']);
  await remove(ann, link, 'me');
  expect(stored('Wilhelmina')).toBe(false);

  await cy.api.request('DELETE', '/api/me');
  expect(stored('Okafors')).toBe(false);
  await expect(join(await server.guest(), link, 'Di')).rejects.toMatchObject({ code: 'not-found' });
});

test('a group expires 400 days after a member last opened it', async () => {
  const { server, clock, ann, link } = await family();
  const unread = await found(ann, 'Ann');
  clock.jump(300 * DAY);
  await read(ann, link);
  clock.jump(102 * DAY);
  await server.services.store.sweep(clock.now());
  expect(await ann.api.request('GET', '/api/groups')).toMatchObject({ groups: [{ id: link.id }] });
  await expect(read(ann, unread)).rejects.toMatchObject({ code: 'not-found' });
});
