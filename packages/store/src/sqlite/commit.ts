import type { CompiledQuery } from 'kysely';
import { ENTRIES_PER_SLICE } from '../deletion.ts';
import type { RoomWrite, RowWrite } from '../room-log.ts';
import type { Sequence, Statement } from './writer.ts';

const ADD_ROOM = `insert or ignore into rooms select ?, 1, 1, ?, 0
  where not exists (select 1 from replays where room = ?)`;
const ADVANCE =
  'update rooms set seq = ?, base = coalesce(?, base), used_at = ? where code = ? and seq = ?';
const ADD_ENTRY = 'insert into entries values (?, ?, ?)';
/** At most one slice at a time. The rest go with the next whole entry, or when the room expires. */
const DELETE_OLD_ENTRIES = `delete from entries where room = ?
  and seq < min(?, (select min(seq) from entries where room = ?) + ${ENTRIES_PER_SLICE})`;
const ADD_REPLAY = 'insert or ignore into replays values (?, ?, ?, ?, ?, ?, ?)';

function addMembers(code: string, members: string[], at: number, over = false): Statement[] {
  const sql = 'insert or ignore into members values (?, ?, ?, ?)';
  return members.map((guest) => [sql, [code, guest, at, Number(over)]]);
}

/** The statements that store a new room, unless its code is taken. */
export function creationOf(code: string, entry: string, members: string[], at: number): Sequence {
  return [
    [ADD_ROOM, [code, at, code]],
    [ADD_ENTRY, [code, 1, entry]],
    ...addMembers(code, members, at),
  ];
}

/** The statements that store a write, if its room stands at `seq`. */
export function sequenceOf(write: RoomWrite, compile: (row: RowWrite) => CompiledQuery): Sequence {
  const { code, seq, entries, at, base, members, leisurely } = write;
  if (entries.length === 0)
    return [['update rooms set seq = seq where code = ? and seq = ? and seq > 0', [code, seq]]];

  const sequence: Sequence = [[ADVANCE, [seq + entries.length, base ?? null, at, code, seq]]];
  const add = (sql: string, ...parameters: unknown[]): unknown => sequence.push([sql, parameters]);
  entries.forEach((entry, index) => add(ADD_ENTRY, code, seq + index + 1, entry));
  if (base !== undefined) add(DELETE_OLD_ENTRIES, code, base, code);
  if (leisurely !== undefined)
    add('update rooms set leisurely = ? where code = ?', Number(leisurely), code);
  if (leisurely === false) add('delete from chat where room = ?', code);
  if (members) {
    add('delete from members where room = ?', code);
    sequence.push(...addMembers(code, members, at, write.over));
  }
  for (const { id, match, publicFrom, owner, replay } of write.finished ?? [])
    add(ADD_REPLAY, id, code, match, publicFrom, owner, at, replay);
  for (const { sql, parameters } of write.rows?.map(compile) ?? []) add(sql, ...parameters);
  return sequence;
}
