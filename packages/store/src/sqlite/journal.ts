import type { Database } from 'better-sqlite3';
import type { Journal } from '../assembly.ts';
import type { RoomRecord, RoomWrite } from '../store.ts';
import { prepareEffects } from './effects.ts';
import { explaining } from './failure.ts';
import { Log } from './log.ts';
import { createPruner } from './pruner.ts';

export function sqliteJournal(database: Database, folder: string): Journal {
  const log = new Log(database);
  const storeEffects = prepareEffects(database);
  const addRoom = database.prepare('insert into rooms values (?, 0, 1, 1, 0, ?)');
  const hasReplays = database.prepare('select 1 from replays where room = ?');
  const baseOf = database.prepare('select base from rooms where code = ?').pluck();
  const pruner = createPruner(database, log);

  function create(code: string, entry: string, members: string[], at: number): boolean {
    if (log.head(code) || hasReplays.get(code)) return false;
    log.write(() => {
      addRoom.run(code, at);
      log.append(code, null, [entry], at);
      storeEffects({ code, at, members });
    });
    return true;
  }

  function commit(writes: readonly RoomWrite[]): boolean[] {
    const apply = (write: RoomWrite): boolean => {
      const head = log.head(write.code);
      if (head?.seq !== write.seq) return false;
      if (write.entries.length > 0) {
        log.append(write.code, head, write.entries, write.at);
        storeEffects(write);
      }
      return true;
    };
    if (writes.every((write) => write.entries.length === 0)) return writes.map(apply);
    let applied: boolean[] = [];
    log.write(() => (applied = writes.map(apply)));
    return applied;
  }

  function read(code: string, after?: number): RoomRecord | null {
    const head = log.head(code);
    if (!head) return null;
    const { seq } = head;
    if (after !== undefined) {
      const entries = log.entries(head, seq - after);
      if (entries.length === seq - after) return { seq, entries };
    }
    return { seq, entries: log.entries(head, seq - Number(baseOf.get(code)) + 1) };
  }

  function seqs(codes: readonly string[]): Map<string, number> {
    const found = new Map<string, number>();
    for (const code of codes) {
      const head = log.head(code);
      if (head) found.set(code, head.seq);
    }
    return found;
  }

  return {
    create: promised(explaining(folder, create)),
    commit: promised(explaining(folder, commit)),
    read: promised(explaining(folder, read)),
    seqs: promised(explaining(folder, seqs)),
    trim: promised(explaining(folder, pruner.trim)),
    sweep: pruner.sweep,
  };
}

function promised<Arguments extends unknown[], Result>(
  method: (...args: Arguments) => Result,
): (...args: Arguments) => Promise<Result> {
  return (...args) => new Promise((resolve) => resolve(method(...args)));
}
