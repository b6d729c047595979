import { createApi, createNonce } from '@tumbletile/client';
import type { Command } from '@tumbletile/protocol';
import { seededChance } from './chance.ts';
import { Player, type Tempo } from './player.ts';

/** The players of one room, who play match after match. */
export class Party {
  constructor(
    readonly code: string,
    readonly players: Player[],
    private readonly tempo: Tempo,
  ) {}

  async play(): Promise<void> {
    for (let match = 1; ; match++) {
      await Promise.all(this.players.map((player) => player.play(match)));
      if (this.tempo.lastMatch) return;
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
export async function gather(
  game: string,
  ways: string[],
  tempo: Tempo,
  seed: string,
): Promise<Party> {
  const players: Player[] = [];
  let code: string | undefined;
  for (const [seat, server] of ways.entries()) {
    const { token } = await createApi(server).createGuest();
    code ??= (await createApi(server, token).createRoom(game)).code;
    const player = new Player({ server, code, token }, tempo, seededChance(`${seed} ${seat}`));
    players.push(player);
    await must(player, { type: 'sit', name: `Player ${seat + 1}`, nonce: createNonce() });
  }
  const [host] = players;
  if (!host || !code) throw new Error('A party needs a player.');
  await must(host, { type: 'start' });
  return new Party(code, players, tempo);
}

async function must({ connection }: Player, command: Command): Promise<void> {
  const answer = await connection.send(command);
  if (!answer.ok) throw new Error(`${command.type} was refused: ${answer.message}`);
}
