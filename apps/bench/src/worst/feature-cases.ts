import { createApi } from '@tumbletile/client';
import { addDays, GROUP_SIZE } from '@tumbletile/daily/rules';
import { dailyTables } from '@tumbletile/daily/server/tables.ts';
import { found, join } from '@tumbletile/daily/server/testing/groups.ts';
import type { RoomCommand } from '@tumbletile/engine';
import {
  commandDirectly,
  longMatch,
  type TestGuest,
  type TestServer,
} from '@tumbletile/server/testing';
import { storeYear } from '../classroom/year.ts';
import { itemAt } from '../load/contender.ts';
import { atOnce, count, inTurn, largestList, request, times, type WorstCase } from './case.ts';

const PUPILS = 35;
/** All the weeks that a group shows. */
const GROUP_DAYS = 63;
const ROOMS_PER_GUEST = 40;
const move = (n: number, type: string, match = 1, seat = 0): RoomCommand => ({
  type: 'move',
  match,
  seat,
  n,
  move: { type },
});

/** A solitaire with every tile, which is the solver's longest search. */
async function fullDeck(
  server: TestServer,
  { id, api }: TestGuest,
  ...more: RoomCommand[]
): Promise<string> {
  const { code } = await api.createRoom('words', { tiles: 98 });
  const commands: RoomCommand[] = [{ type: 'sit', name: 'Ann' }, { type: 'start' }, ...more];
  await commandDirectly(
    server,
    code,
    commands.map((command) => [id, command]),
  );
  return code;
}

async function replayOf(server: TestServer, code: string): Promise<string> {
  return (await server.services.store.replays.latest(code))?.id ?? '';
}

export const FEATURE_CASES: WorstCase[] = [
  {
    name: (size) =>
      `${ROOMS_PER_GUEST * size} matches, each with a list of 500 words of 30 letters`,
    async prepare(server, size) {
      const guests = await inTurn(size, () => server.guest());
      const rooms = await inTurn(ROOMS_PER_GUEST * size, async (n) =>
        guests[n % size]?.api.createRoom('words', { list: largestList(n) }),
      );
      return (clients) =>
        atOnce(rooms.length, async (n) => {
          const device = await clients.connect(rooms[n]?.code ?? '', guests[n % size]?.token);
          await device.must({ type: 'sit', name: 'Ann' });
          await device.must({ type: 'start' });
          for (const step of times(3, () => [
            { type: 'draw' },
            { type: 'place', at: 'end' },
          ]).flat())
            await device.must(device.moveCommand(step));
        });
    },
  },
  {
    name: (size) =>
      `The results of ${PUPILS} pupils after ${count(100 * size)} rounds, as JSON and as CSV`,
    async prepare(server, size) {
      const teacher = await server.guest();
      const { code } = await teacher.api.createRoom('words', {
        classroom: true,
        list: ['WHALE', 'SHARK', 'CORAL'],
      });
      const pupils = await inTurn(PUPILS, () => server.guest());
      await commandDirectly(
        server,
        code,
        pupils.map(({ id }, seat) => [id, { type: 'sit', name: `Pupil ${seat}` }]),
      );
      await inTurn(100 * size, (round) =>
        commandDirectly(server, code, [
          [teacher.id, { type: 'start' }],
          ...pupils.map(({ id }, seat) => [id, move(0, 'draw', round + 1, seat)] as const),
          [teacher.id, { type: 'stop' }],
        ]),
      );
      return (clients) =>
        atOnce(2, (n) =>
          request(clients, 'GET', `/api/rooms/${code}/results${n ? '.csv' : ''}`, teacher.token),
        );
    },
  },
  {
    name: (size) =>
      `${count(100 * size)} reads at once of 200 such lists, one in ten of their index`,
    async prepare(server, size) {
      const { api, token } = await server.guest();
      const lists = await inTurn(200, (n) =>
        api.request<{ id: string }>('POST', '/api/lists', { words: largestList(n) }),
      );
      return (clients) =>
        atOnce(100 * size, (n) =>
          request(
            clients,
            'GET',
            n % 10 ? `/api/lists/${lists[n % 200]?.id}` : '/api/lists',
            token,
          ),
        );
    },
  },
  {
    name: (size) => `${4 * size} hints and ${4 * size} reviews at once, on decks of 98`,
    async prepare(server, size) {
      const guest = await server.guest();
      const playing = await inTurn(4 * size, () => fullDeck(server, guest));
      const replays = await inTurn(4 * size, async () =>
        replayOf(server, await fullDeck(server, guest, move(0, 'give-up'))),
      );
      return (clients) =>
        atOnce(8 * size, (n) =>
          n % 2
            ? request(clients, 'POST', `/api/rooms/${playing[n >> 1]}/hint`, guest.token)
            : request(clients, 'GET', `/api/replays/${replays[n >> 1]}/review`, guest.token),
        );
    },
  },
  {
    name: (size) => `20 reviews and challenges at once, of a match of ${count(5000 * size)} moves`,
    async prepare(server, size) {
      const guest = await server.guest();
      const code = await longMatch(server, guest, 5000 * size);
      await commandDirectly(server, code, [[guest.id, move(5000 * size, 'give-up')]]);
      const path = `/api/replays/${await replayOf(server, code)}`;
      return (clients) =>
        atOnce(20, (n) =>
          n % 2
            ? request(clients, 'GET', `${path}/review`)
            : request(clients, 'POST', `${path}/challenges`, guest.token),
        );
    },
  },
  {
    name: (size) =>
      `${4 * size} reads at once of the term and the progress of 40 pupils, after 40 weeks`,
    async prepare(server, size) {
      const { path, token } = await storeYear(server);
      return (clients) =>
        atOnce(4 * size, (n) =>
          request(clients, 'GET', `${path}/${n % 2 ? 'term' : 'progress'}`, token),
        );
    },
  },
  {
    name: (size) => `${PUPILS * size} pupils who sign in at once, and begin their homework`,
    async prepare(server, size) {
      const { api } = await server.guest();
      const pupils = times(PUPILS, (n) => `Pupil ${n}`);
      const classes = await inTurn(size, async (n) => {
        const made = await api.request<{ id: string; pupils: { key: string }[] }>(
          'POST',
          '/api/classes',
          { pupils },
        );
        const path = `/api/classes/${made.id}/assignments`;
        const { id } = await api.request<{ id: string }>('POST', path, { list: largestList(n) });
        return made.pupils.map(({ key }) => ({ key, assignment: id }));
      });
      const cards = classes.flat();
      return (clients) =>
        atOnce(cards.length, async (n) => {
          const { key, assignment } = itemAt(cards, n);
          const { token } = await createApi(clients.url).request<{ token: string }>(
            'POST',
            '/api/pupils/claim',
            { key },
          );
          await request(clients, 'POST', `/api/assignments/${assignment}/play`, token);
        });
    },
  },
  {
    name: (size) =>
      `${GROUP_SIZE * size} reads at once of a group of ${GROUP_SIZE}, who have played ${GROUP_DAYS} dailies each`,
    async prepare(server, size) {
      const members = await inTurn(GROUP_SIZE, () => server.guest());
      const group = await found(itemAt(members, 0), 'Ann');
      const today = new Date().toISOString().slice(0, 10);
      const db = server.services.store.queries(dailyTables);
      for (const [n, member] of members.entries()) {
        await join(member, group, `Member ${n}`);
        const words = JSON.stringify(largestList(n).slice(0, 10));
        const tries = times(GROUP_DAYS, (day) => ({
          ...{
            language: 'en' as const,
            date: addDays(today, -day),
            guest: member.id,
            room: `${n}-${day}`,
          },
          ...{
            name: `Member ${n}`,
            total: 100,
            on_the_day: 1 as const,
            score: n + day,
            finished_at: Date.now(),
            words,
          },
        }));
        await db.insertInto('tries').values(tries).execute();
      }
      return (clients) =>
        atOnce(GROUP_SIZE * size, (n) =>
          request(clients, 'GET', `/api/groups/${group.id}`, members[n % GROUP_SIZE]?.token),
        );
    },
  },
];
