import type { Database } from 'better-sqlite3';
import type { CompiledQuery } from 'kysely';
import { ENTRIES_PER_SLICE } from '../deletion.ts';
import type { RoomWrite, RowWrite } from '../room-log.ts';

export interface Commits {
  create(code: string, entry: string, members: string[], at: number): boolean;
  commit(writes: readonly RoomWrite[]): boolean[];
  seqOf(code: string): number | undefined;
}

/** The writes that every move goes through, as prepared statements in one transaction. */
export function prepareCommits(
  database: Database,
  compile: (write: RowWrite) => CompiledQuery,
): Commits {
  const findSeq = database
    .prepare<[string], number>('select seq from rooms where code = ? and seq > 0')
    .pluck();
  const addRoom = database.prepare(
    `insert or ignore into rooms select @code, 0, 1, @at, 0
     where not exists (select 1 from replays where room = @code)`,
  );
  const advance = database.prepare(
    'update rooms set seq = ?, base = coalesce(?, base), used_at = ? where code = ? and seq = ?',
  );
  const addEntry = database.prepare('insert into entries values (?, ?, ?)');
  // At most one slice at a time. The rest go with the next whole entry, or when the room expires.
  const deleteOldEntries = database.prepare(
    `delete from entries where room = @code
     and seq < min(@base, (select min(seq) from entries where room = @code) + ${ENTRIES_PER_SLICE})`,
  );
  const setLeisurely = database.prepare('update rooms set leisurely = ? where code = ?');
  const clearChat = database.prepare('delete from chat where room = ?');
  const clearMembers = database.prepare('delete from members where room = ?');
  const addMember = database.prepare('insert or ignore into members values (?, ?, ?, ?)');
  const addReplay = database.prepare(
    `insert or ignore into replays
     values (@id, @code, @match, @publicFrom, @owner, @at, @replay)`,
  );

  function apply(write: RoomWrite): boolean {
    const { code, seq, entries, at, base, members } = write;
    if (entries.length === 0) return findSeq.get(code) === seq;
    if (advance.run(seq + entries.length, base ?? null, at, code, seq).changes === 0) return false;

    entries.forEach((entry, index) => addEntry.run(code, seq + index + 1, entry));
    if (base !== undefined) deleteOldEntries.run({ code, base });
    if (write.leisurely !== undefined) setLeisurely.run(Number(write.leisurely), code);
    if (write.leisurely === false) clearChat.run(code);
    if (members) clearMembers.run(code);
    for (const guest of members ?? []) addMember.run(code, guest, at, write.over ? 1 : 0);
    for (const match of write.finished ?? []) {
      addReplay.run({ ...match, code, at });
    }
    for (const { sql, parameters } of write.rows?.map(compile) ?? []) {
      database.prepare(sql).run(parameters);
    }
    return true;
  }

  return {
    create: database.transaction(
      (code: string, entry: string, members: string[], at: number) =>
        addRoom.run({ code, at }).changes > 0 &&
        apply({ code, seq: 0, entries: [entry], members, at }),
    ),
    commit: database.transaction((writes: readonly RoomWrite[]) => writes.map(apply)),
    seqOf: (code) => findSeq.get(code),
  };
}
