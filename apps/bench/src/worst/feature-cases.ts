import type { RoomCommand } from '@tumbletile/engine';
import {
  commandDirectly,
  longMatch,
  type TestGuest,
  type TestServer,
} from '@tumbletile/server/testing';
import { atOnce, count, inTurn, largestList, request, times, type WorstCase } from './case.ts';

const PUPILS = 35;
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
];
