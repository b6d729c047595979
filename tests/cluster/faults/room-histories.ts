import type { Game, Replay } from '@tumbletile/engine';
import { snakes } from '@tumbletile/snakes/rules';
import type { Store } from '@tumbletile/store';
import { builtInLexicons } from '@tumbletile/lexicon';
import { wordsGame } from '@tumbletile/words/server/game.ts';
import type { RoomHistory } from './checker.ts';
import type { RoomPlayers } from './room-players.ts';

/** Sets what each room's players were told beside what PostgreSQL holds, asking no node. */
export async function collectHistories(
  rooms: RoomPlayers[],
  store: Store,
): Promise<Map<string, RoomHistory>> {
  const words: Game = wordsGame(builtInLexicons());
  const seqs = await store.rooms.seqs(rooms.map((room) => room.code));
  const histories = new Map<string, RoomHistory>();
  for (const { code, players } of rooms) {
    const stored = await Promise.all((await store.replays.ids(code)).map(store.replays.get));
    histories.set(code, {
      game: players[0]?.connection.room?.game === words.id ? words : snakes,
      clients: players.map((player) => player.history),
      seq: seqs.get(code) ?? 0,
      replays: stored.flatMap((found) => (found ? (JSON.parse(found.replay) as Replay) : [])),
    });
  }
  return histories;
}
