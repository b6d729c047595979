// Runs in a page. What a screen counts on from a room's host; conformance.spec.ts has the answers.
import type { ApiError, Change, RoomConnection } from '@tumbletile/client';
import { findDiscrepancy, jsonEqual, type Replay } from '@tumbletile/engine';
import type { Answer, Command, RoomSummary } from '@tumbletile/protocol';
import { snakesRules } from '@tumbletile/snakes/rules';
import type { Host } from './hosts-in-page.ts';

export { makeRooms, onDevice, overSocket } from './hosts-in-page.ts';

const ROLL = { type: 'roll' };
const SEAT_TWO: Command[] = [
  { type: 'sit', name: 'Ann', nonce: 'a1' },
  { type: 'sit', name: 'Ben', nonce: 'b2' },
  { type: 'start' },
];
const AGAINST_A_BOT: Command[] = [SEAT_TWO[0]!, { type: 'add-bot' }, { type: 'start' }];

const outcome = (answer: Answer): string => (answer.ok ? 'ok' : answer.code);
const failure = (error: ApiError): string => error.code;
const sendAll = async (client: RoomConnection, commands: unknown[]): Promise<string[]> =>
  (await Promise.all(commands.map((command) => client.send(command as Command)))).map(outcome);
const total = (moves: readonly number[]): number => moves.reduce((sum, count) => sum + count, 0);

async function open(host: Host, commands: Command[]) {
  const code = await host.create();
  const client = host.connect(code);
  const events: unknown[] = [];
  client.on('update', (change) => events.push(...change.events));
  await sendAll(client, commands);
  return { code, client, events };
}

function nextRoll({ room }: RoomConnection) {
  const seat = room!.waitingOn[0]!;
  return { type: 'move', match: room!.match, seat, n: room!.moves[seat]!, move: ROLL } as const;
}

async function playOut(client: RoomConnection): Promise<void> {
  while (!(await client.until((room) => room.waitingOn.includes(0) || room.result)).result)
    await client.move(0, ROLL);
}

export const scenarios = {
  async lobby(host: Host) {
    const code = await host.create();
    const client = host.connect(code);
    const first = await new Promise<Change>((resolve) => client.on('update', resolve));
    const answers = await sendAll(client, [{ type: 'start' }, ...SEAT_TWO, { type: 'start' }]);
    const { phase, names } = await host.get<RoomSummary>(`/api/rooms/${code}`);
    return {
      first: [first.whole, first.room.phase, first.room.you],
      answers,
      // With no wait: the update came before the answer.
      afterwards: [client.room!.phase, client.room!.you.seats],
      summary: { phase, names },
    };
  },

  async refusals(host: Host) {
    const { client } = await open(host, SEAT_TWO);
    const roll = nextRoll(client);
    const answers = await sendAll(client, [{ type: 'dance' }, { type: 'sit', name: '' }]);
    for (const move of [{ seat: 1 - roll.seat }, { n: 5 }, { seat: 3 }, {}, {}])
      answers.push(outcome(await client.send({ ...roll, ...move })));
    const lost = host.connect('K7M2PX');
    return {
      answers,
      moves: total(client.room!.moves),
      noRoom: await new Promise((resolve) => lost.on('refused', ({ code }) => resolve(code))),
      noReplay: await host.get('/api/replays/abc123').catch(failure),
      badOptions: await host.create({ board: 'round' }).catch(failure),
    };
  },

  async comingBack(host: Host) {
    const { code, client, events } = await open(host, SEAT_TWO);
    for (let thrown = 0; thrown < 5; thrown++) await client.send(nextRoll(client));
    client.close();
    const again = host.connect(code);
    const found = await new Promise<Change>((resolve) => again.on('update', resolve));
    return {
      sameRoom: jsonEqual(found.room, client.room),
      sameEvents: jsonEqual(found.events, events),
      goesOn: outcome(await again.send(nextRoll(again))),
    };
  },

  async twoTabs(host: Host) {
    const { code, client } = await open(host, SEAT_TWO);
    const tabs = [client, host.connect(code)];
    const rounds = new Set<string>();
    for (let thrown = 0; thrown < 6; thrown++) {
      await Promise.all(tabs.map((tab) => tab.until(({ moves }) => total(moves) === thrown)));
      const roll = nextRoll(client);
      const answers = await Promise.all(tabs.map((tab) => tab.send(roll)));
      rounds.add(answers.map(outcome).sort().join());
    }
    return { rounds: [...rounds], agree: jsonEqual(tabs[0]!.room, tabs[1]!.room) };
  },

  async screen(host: Host) {
    const { code, client } = await open(host, SEAT_TWO);
    const screen = host.connect(code, true);
    await screen.until();
    const answer = outcome(await screen.send(nextRoll(client)));
    await client.send(nextRoll(client));
    return { answer, you: (await screen.until(({ moves }) => total(moves) === 1)).you };
  },

  async wholeMatch(host: Host) {
    const { code, client, events } = await open(host, AGAINST_A_BOT);
    // Both tabs move the bot, and one write wins.
    await host.connect(code).until();
    await playOut(client);
    const { replay: id, result } = client.room!;
    const replay = await host.get<Replay>(`/api/replays/${id}`);
    const recorded = replay.steps.flatMap((step) => step.events);
    const checked = {
      discrepancy: findDiscrepancy(replay, snakesRules),
      asSeen: jsonEqual([recorded, replay.result], [events, result]),
      nonce: replay.nonces[0],
    };
    await client.send({ type: 'rematch' });
    const { match, phase } = await host.connect(code).until();
    const kept = jsonEqual(await host.get(`/api/replays/${id}`), replay);
    return { ...checked, rematch: { match, phase }, kept };
  },
};
