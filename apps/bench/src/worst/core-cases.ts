import { commandDirectly, longMatch, type TestServer } from '@tumbletile/server/testing';
import { ADMIN_TOKEN, atOnce, count, inTurn, request, times, type WorstCase } from './case.ts';

/** One short of the limit, which leaves a move to end the match with. */
const LONG = 4999;
const BURST = 590;
const moves = (size: number): string => `${count(5000 * size)} moves`;

async function fullLobby(
  server: TestServer,
): Promise<{ code: string; id: string; tokens: string[] }> {
  const host = await server.guest();
  const { code } = await host.api.createRoom('words', { classroom: true });
  const guests = await inTurn(40, () => server.guest());
  await commandDirectly(
    server,
    code,
    guests.map(({ id }, seat) => [id, { type: 'sit', name: `Pupil ${seat}` }]),
  );
  return { code, id: host.id, tokens: [host, ...guests].map(({ token }) => token) };
}

const rename = (n: number): { type: 'rename'; player: number; name: string } => ({
  type: 'rename',
  player: n % 40,
  name: `Name ${n}`,
});

export const CORE_CASES: WorstCase[] = [
  {
    name: (size) => `${count(BURST * size)} stale \`sync\`s, in a match of ${moves(size)}`,
    async prepare(server, size) {
      const guest = await server.guest();
      const code = await longMatch(server, guest, LONG * size);
      return async (clients) => {
        const device = await clients.connect(code, guest.token);
        return atOnce(BURST * size, () => device.must({ type: 'sync', seq: 0 }));
      };
    },
  },
  {
    name: (size) => `${count(200 * size)} connections at once, to a match of ${moves(size)}`,
    async prepare(server, size) {
      const guest = await server.guest();
      const code = await longMatch(server, guest, LONG * size);
      return (clients) => atOnce(200 * size, () => clients.connect(code, guest.token));
    },
  },
  {
    name: (size) => `Ending a match of ${moves(size)}, and 20 downloads of its replay`,
    async prepare(server, size) {
      const guest = await server.guest();
      const code = await longMatch(server, guest, LONG * size);
      return async (clients) => {
        const device = await clients.connect(code, guest.token);
        await device.must(device.moveCommand({ type: 'give-up' }));
        return atOnce(20, () => request(clients, 'GET', `/api/rooms/${code}/replay`));
      };
    },
  },
  {
    name: (size) => `${10 * size} \`GET /api/me\` at once, with 12 sleeping matches of ${moves(1)}`,
    async prepare(server, size) {
      const guest = await server.guest();
      await inTurn(12, () => longMatch(server, guest, LONG));
      return (clients) => atOnce(10 * size, () => request(clients, 'GET', '/api/me', guest.token));
    },
  },
  {
    name: (size) => `${count(BURST * size)} \`rename\`s, heard by 40 seats`,
    async prepare(server, size) {
      const { code, tokens } = await fullLobby(server);
      return async (clients) => {
        for (const token of tokens.slice(1)) await clients.connect(code, token);
        const tabs = await inTurn(size, () => clients.connect(code, tokens[0]));
        return atOnce(BURST * size, async (n) => tabs[n % size]?.must(rename(n)));
      };
    },
  },
  {
    name: (size) => `Waking a lobby of 40 after ${count(6000 * size)} \`rename\`s`,
    async prepare(server, size) {
      const { code, id } = await fullLobby(server);
      await inTurn(6 * size, (lot) =>
        commandDirectly(
          server,
          code,
          times(1000, (n) => [id, rename(1000 * lot + n)]),
        ),
      );
      return (clients) => atOnce(1, () => request(clients, 'GET', `/api/rooms/${code}`));
    },
  },
  {
    name: (size) =>
      `${count(200 * size)} watchers who join at once, 200 to a room, and give their names`,
    async prepare(server, size) {
      const { api } = await server.guest();
      const rooms = await inTurn(size, () => api.createRoom('snakes'));
      const guests = await inTurn(200 * size, () => server.guest());
      return (clients) =>
        atOnce(guests.length, async (n) => {
          const device = await clients.connect(rooms[n % size]?.code ?? '', guests[n]?.token);
          await device.must({ type: 'introduce', name: `Watcher ${n}` });
        });
    },
  },
  {
    name: (size) => `${30 * size} commands of 63 KB of nested JSON`,
    async prepare(server, size) {
      const { api, token } = await server.guest();
      const { code } = await api.createRoom('snakes');
      const command = {
        type: 'configure',
        game: 'words',
        options: { list: times(21_000, () => []) },
      };
      return async (clients) => {
        const device = await clients.connect(code, token);
        return atOnce(30 * size, () => device.must(command));
      };
    },
  },
  {
    name: (size) => `${count(BURST * size)} \`sync\`s over long-polling`,
    async prepare(server, size) {
      const { api, token } = await server.guest();
      const { code } = await api.createRoom('snakes');
      return async (clients) => {
        const device = await clients.connect(code, token, { transports: ['polling'] });
        return atOnce(BURST * size, () => device.must({ type: 'sync', seq: 0 }));
      };
    },
  },
  {
    name: (size) => `${40 * size} quick matches at once`,
    async prepare(server, size) {
      const guests = await inTurn(40 * size, () => server.guest());
      return (clients) =>
        atOnce(guests.length, (n) =>
          request(clients, 'POST', '/api/quick-match', guests[n]?.token, {
            game: 'snakes',
            name: 'Ann',
          }),
        );
    },
  },
  {
    name: (size) => `Deleting a guest with ${count(100 * size)} rooms`,
    async prepare(server, size) {
      const { api, token } = await server.guest();
      await inTurn(100 * size, () => api.createRoom('snakes'));
      return (clients) => atOnce(1, () => request(clients, 'DELETE', '/api/me', token));
    },
  },
  {
    name: (size) => `${40 * size} recoveries at once`,
    async prepare(server, size) {
      const { api } = await server.guest();
      const key = await api.request<{ key: string }>('POST', '/api/me/recovery-key', {});
      return (clients) =>
        atOnce(40 * size, () => request(clients, 'POST', '/api/recoveries', '', key));
    },
  },
  {
    name: (size) => `The admin’s four lists at once, with ${count(1000 * size)} rooms`,
    async prepare(server, size) {
      const { api } = await server.guest();
      await inTurn(1000 * size, () => api.createRoom('snakes'));
      const lists = ['overview', 'matches', 'rooms', 'items'];
      return (clients) =>
        atOnce(lists.length, (n) => request(clients, 'GET', `/api/admin/${lists[n]}`, ADMIN_TOKEN));
    },
  },
];
