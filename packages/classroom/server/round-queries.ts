import { setImmediate } from 'node:timers/promises';
import type { GuestId, Replay } from '@tumbletile/engine';
import type { ServerFeature } from '@tumbletile/server-kit';
import type { Store } from '@tumbletile/store';
import type { WordsReplay } from '@tumbletile/words/rules';
import { summarize, type RoundSummary } from './summary.ts';
import { classroomTables, type ClassroomRows } from './tables.ts';

type RoundRow = ClassroomRows['class_rounds'];

export interface StoredRound {
  teacher: GuestId | null;
  summary: RoundSummary;
}

/** How many rounds are read in one turn of the event loop. */
const PAGE = 8;

function isRound(replay: Replay): replay is WordsReplay {
  return replay.game === 'words' && (replay as WordsReplay).options.classroom === true;
}

function rowOf(replay: Replay, teacher: GuestId | null): RoundRow {
  const summary = isRound(replay) ? JSON.stringify(summarize(replay)) : null;
  return { replay: replay.id, teacher, summary };
}

export const roundWrites: ServerFeature['onMatchEnd'] = ({ room, replay }) =>
  isRound(replay) ? [classroomTables.insert('class_rounds', rowOf(replay, room.table.host))] : [];

/** The class's rounds among these replays, in order. Other work gets its turn between pages. */
export async function* roundsIn(store: Store, ids: readonly string[]): AsyncGenerator<StoredRound> {
  const db = store.queries(classroomTables);

  /** Format 1 kept no summaries, and a match of another kind has none until it is first read. */
  async function rowFromReplay(id: string): Promise<RoundRow | null> {
    await setImmediate();
    const stored = await store.replays.get(id);
    if (!stored) return null;
    const row = rowOf(JSON.parse(stored.replay) as Replay, stored.owner);
    await store.tryWrite(db.insertInto('class_rounds').values(row));
    return row;
  }

  for (let from = 0; from < ids.length; from += PAGE) {
    await setImmediate();
    const page = ids.slice(from, from + PAGE);
    const rows = await db
      .selectFrom('class_rounds')
      .selectAll()
      .where('replay', 'in', page)
      .execute();
    for (const id of page) {
      const row = rows.find(({ replay }) => replay === id) ?? (await rowFromReplay(id));
      if (row?.summary)
        yield { teacher: row.teacher, summary: JSON.parse(row.summary) as RoundSummary };
    }
  }
}
