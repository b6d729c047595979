import type { Game, Replay } from '@tumbletile/engine';
import { snakes } from '@tumbletile/snakes/rules';
import { openPostgres } from '@tumbletile/store';
import { wordsGame } from '@tumbletile/words/server/game.ts';
import type { Evidence } from './checker.ts';
import type { Party } from './party.ts';

/** Sets what each room's players were told beside what PostgreSQL holds, asking no node. */
export async function collectEvidence(
  parties: Party[],
  url: string,
): Promise<Map<string, Evidence>> {
  const words: Game = wordsGame();
  const store = await openPostgres(url);
  try {
    const seqs = await store.rooms.seqs(parties.map((party) => party.code));
    const evidence = new Map<string, Evidence>();
    for (const { code, players } of parties) {
      const stored = await Promise.all((await store.replays.ids(code)).map(store.replays.get));
      evidence.set(code, {
        game: players[0]?.connection.room?.game === words.id ? words : snakes,
        testimonies: players.map((player) => player.testimony),
        seq: seqs.get(code) ?? 0,
        replays: stored.flatMap((found) => (found ? (JSON.parse(found.replay) as Replay) : [])),
      });
    }
    return evidence;
  } finally {
    await store.close();
  }
}
