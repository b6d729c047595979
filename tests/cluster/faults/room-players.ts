import { createApi, createNonce } from '@tumbletile/client';
import { seededRandom } from './seeded-random.ts';
import { SimulatedPlayer, type Pace } from './simulated-player.ts';

/** The players of one room, who play match after match. */
export class RoomPlayers {
  constructor(
    readonly code: string,
    readonly players: SimulatedPlayer[],
    private readonly pace: Pace,
  ) {}

  async play(): Promise<void> {
    for (let match = 1; ; match++) {
      await Promise.all(this.players.map((player) => player.play(match)));
      if (this.pace.lastMatch) return;
      // One that is resent may find the next match begun, so its answer says nothing.
      for (const { connection } of this.players) {
        void connection.send({ type: 'rematch', nonce: createNonce() });
      }
    }
  }

  close(): void {
    for (const { connection } of this.players) connection.close();
  }
}

/** Makes a room, seats a player by way of each address, and starts the match. */
export async function startRoom(
  game: string,
  servers: string[],
  pace: Pace,
  seed: string,
): Promise<RoomPlayers> {
  const players: SimulatedPlayer[] = [];
  let code: string | undefined;
  for (const [seat, server] of servers.entries()) {
    const { token } = await createApi(server).createGuest();
    code ??= (await createApi(server, token).createRoom(game)).code;
    const player = new SimulatedPlayer(
      { server, code, token },
      pace,
      seededRandom(`${seed} ${seat}`),
    );
    players.push(player);
    await player.must({ type: 'sit', name: `Player ${seat + 1}`, nonce: createNonce() });
  }
  const [host] = players;
  if (!host || !code) throw new Error('A room needs a player.');
  await host.must({ type: 'start' });
  return new RoomPlayers(code, players, pace);
}
