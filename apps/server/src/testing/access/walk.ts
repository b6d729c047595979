import { createApi } from '@tumbletile/client';
import { TOKEN_HEADER, type Answer, type Guest, type Refusal } from '@tumbletile/protocol';
import type { Device } from '../device.ts';
import { usualPart, type Sample } from './requests.ts';
import { CALLERS, type Caller, type Outcome } from './table.ts';
import { DECK, type World } from './world.ts';

export interface Exchange {
  outcome: Outcome;
  sent: object | undefined;
  status: number;
  mediaType: string | undefined;
  answer: unknown;
}

/** For the route that signs a device out, the owner calls from a further one. */
async function spareTokenOf(world: World, caller: Caller): Promise<string | undefined> {
  if (caller !== 'owner') return world.tokenOf(caller);
  const { key } = await world.make<{ key: string }>('me/transfers');
  const api = createApi(world.server.url);
  return (await api.request<Guest>('POST', '/api/transfers/claim', { key })).token;
}

/** Calls a route, such as `GET /api/me`, as each caller in turn. */
export async function walkRoute(
  world: World,
  route: string,
  sample: () => Sample | Promise<Sample> = () => ({}),
): Promise<Exchange[]> {
  const [method, pattern = ''] = route.split(' ');
  const exchanges: Exchange[] = [];
  for (const caller of CALLERS) {
    const { parts = [usualPart(world, pattern)], query = '', body } = await sample();
    const path = pattern.replace(/:\w+/g, () => parts.shift() ?? '');
    const token = await (route.includes('/devices/')
      ? spareTokenOf(world, caller)
      : world.tokenOf(caller));
    const response = await fetch(`${world.server.url}${path}?${query}`, {
      method,
      headers: token ? { [TOKEN_HEADER]: token } : {},
      body: JSON.stringify(body),
    });
    const mediaType = response.headers.get('content-type')?.split(';')[0];
    const answer: unknown = await (mediaType === 'application/json'
      ? response.json()
      : response.text());
    const outcome = response.ok ? 'ok' : (answer as Refusal).code;
    exchanges.push({ outcome, sent: body, status: response.status, mediaType, answer });
  }
  return exchanges;
}

/** What each command needs besides its type. Player 0 is the owner, and 1 a friend. */
const FIELDS: Record<string, object> = {
  sync: { seq: 0 },
  sit: { name: 'Olga' },
  chat: { text: 'Hello' },
  emote: { emote: 'wave' },
  introduce: { name: 'Wanda' },
  attention: { looking: true },
  move: { match: 1, seat: 0, n: 0, move: { type: 'draw' } },
  configure: { game: 'words' },
  settings: { locked: true },
  remove: { player: 1 },
  'put-out': { player: 1 },
  'pass-host': { player: 1 },
  merge: { player: 1, into: 0 },
  rename: { player: 1, name: 'Fay' },
  'hand-to-bot': { player: 1 },
  'give-seat': { player: 1 },
};

/** A room of the owner's in which this command can succeed, and the command. */
async function sceneFor(world: World, type: string): Promise<{ host: Device; command: object }> {
  const { server } = world;
  const among = (...types: string[]): boolean => types.includes(type);
  const classroom = among('stop', 'merge');
  const isRace = classroom || among('move', 'last-call', 'rematch');
  const host = await (isRace
    ? world.host('words', { tiles: DECK.length, ...(classroom && { classroom }) })
    : world.host('snakes'));
  await (classroom ? await server.connect(host.code) : host).must({ type: 'sit', name: 'Olga' });
  const friend = await server.connect(host.code);
  await friend.must({ type: 'sit', name: 'Finn' });
  if (among('move', 'last-call', 'rematch', 'stop', 'hand-to-bot', 'give-seat'))
    await host.must({ type: 'start' });
  await friend.settle();
  if (among('last-call', 'rematch')) await host.must(host.moveCommand({ type: 'give-up' }));
  if (among('rematch')) await friend.must(friend.moveCommand({ type: 'give-up' }));
  if (among('hand-to-bot', 'give-seat')) {
    friend.close();
    await host.until(({ presence }) => presence.away.length > 0);
  }
  const watcher = among('give-seat') ? await server.guest() : undefined;
  if (watcher) await server.connect(host.code, watcher.token);
  return { host, command: { type, ...FIELDS[type], ...(watcher && { watcher: watcher.id }) } };
}

export interface CommandWalk {
  command: object;
  answers: Answer[];
  /** It has heard all that the others did. */
  host: Device;
}

/** Sends a command as each caller in turn. A connection that is refused counts as the answer. */
export async function walkCommand(world: World, type: string): Promise<CommandWalk> {
  const { host, command } = await sceneFor(world, type);
  const answers: Answer[] = [];
  for (const caller of CALLERS) {
    const token = await world.tokenOf(caller);
    const options = { auth: { token } };
    const device =
      caller === 'owner' ? Promise.resolve(host) : world.server.connect(host.code, '', options);
    answers.push(
      await device.then(
        (connected) => connected.send(command),
        ({ data }: { data: Refusal }) => ({ ...data, ok: false }),
      ),
    );
  }
  world.server.closeDevices();
  return { command, answers, host };
}
