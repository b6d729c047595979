import type { RoomLog, RoomWrite } from '@tumbletile/store';
import Sqlite from 'better-sqlite3';

/** The obvious design, for the store's log to beat: a row for each room, and entries keyed by room. */
export function plainLog(file: string): Pick<RoomLog, 'create' | 'commit'> {
  const database = new Sqlite(file).exec(`
    pragma journal_mode = WAL;
    pragma synchronous = FULL;
    create table rooms (code text primary key, seq integer, used_at integer);
    create table entries (room text, seq integer, entry text, primary key (room, seq));`);
  const addRoom = database.prepare('insert into rooms values (?, 1, ?)');
  const advance = database.prepare(
    'update rooms set seq = seq + 1, used_at = ? where code = ? and seq = ?',
  );
  const addEntry = database.prepare('insert into entries values (?, ?, ?)');
  const commit = database.transaction((writes: readonly RoomWrite[]) =>
    writes.map(
      ({ code, seq, entries, at }) =>
        advance.run(at, code, seq).changes > 0 &&
        addEntry.run(code, seq + 1, entries[0]).changes > 0,
    ),
  );
  return {
    create: (code, _entry, _members, at) => Promise.resolve(addRoom.run(code, at).changes > 0),
    commit: (writes) => Promise.resolve(commit(writes)),
  };
}
