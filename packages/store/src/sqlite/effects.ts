import type { Database } from 'better-sqlite3';
import type { RoomWrite } from '../store.ts';

type Effects = Omit<RoomWrite, 'seq' | 'entries'>;

/** Gives the function that stores what a write carries besides its entries. */
export function prepareEffects(database: Database): (effects: Effects) => void {
  const setBase = database.prepare('update rooms set base = ? where code = ?');
  const clearMembers = database.prepare('delete from members where room = ?');
  const addMember = database.prepare('insert or ignore into members values (?, ?, ?)');
  const addReplay = database.prepare(
    `insert or ignore into replays (id, room, match, public_from, owner, finished_at, replay)
     values (@id, @code, @match, @publicFrom, @owner, @at, @replay)`,
  );
  const scoreTry = database.prepare(
    'update tries set score = ?, finished_at = ? where room = ? and score is null',
  );

  return ({ code, at, base, members, finished }) => {
    if (base !== undefined) setBase.run(base, code);
    if (members) {
      clearMembers.run(code);
      for (const guest of members) addMember.run(code, guest, at);
    }
    for (const match of finished ?? []) {
      addReplay.run({ ...match, code, at });
      if (match.score !== null) scoreTry.run(match.score, at, code);
    }
  };
}
