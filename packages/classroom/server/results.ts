import { mergedId, type Table } from '@tumbletile/engine';
import { byName, type ClassRound, type Pupil, type PupilRound } from '../rules/index.ts';
import type { StoredRound } from './round-queries.ts';

/** A class's results, with the rounds read as they are sent. */
export interface StreamedResults {
  pupils: Pupil[];
  rounds: AsyncIterable<ClassRound>;
}

/**
 * Gives a function from the id that a round was played under to the pupil's id in the results:
 * one for all who were merged, and `null` for a pupil whom the teacher has removed.
 */
function pupilIds(table: Table): (player: number) => number | null {
  const ids = new Map<number, number | null>();
  // A seat's own id is used where there is one, so that the desk can match results to seats.
  for (const { id, left } of table.seats) if (!left) ids.set(mergedId(table, id), id);
  for (const id of table.forgotten) {
    if (!ids.has(mergedId(table, id))) ids.set(mergedId(table, id), null);
  }
  return (player) => {
    const id = ids.get(mergedId(table, player));
    return id === undefined ? mergedId(table, player) : id;
  };
}

/** `read` gives the stored rounds afresh at each call: once for the names, once for the marks. */
export async function resultsOf(
  table: Table,
  read: () => AsyncIterable<StoredRound>,
): Promise<StreamedResults> {
  const idOf = pupilIds(table);

  // A pupil goes by their latest name, and after a merge by the name of the one merged into.
  const names = new Map<number, string>();
  const played = new Set<number | null>();
  for await (const { summary } of read()) {
    for (const { player, name } of summary.pupils) {
      const id = idOf(player);
      played.add(id);
      if (id !== null && name && (player === id || !names.has(id))) names.set(id, name);
    }
  }
  for (const { id, name } of table.seats) if (name && played.has(id)) names.set(id, name);

  async function* rounds(): AsyncGenerator<ClassRound> {
    for await (const { summary } of read()) {
      // Of two boards that one pupil had in a round, the better counts.
      const best = new Map<number, PupilRound>();
      for (const { player, score, made, missed, others } of summary.pupils) {
        const id = idOf(player);
        if (id !== null && names.has(id) && score > (best.get(id)?.score ?? -1))
          best.set(id, { player: id, score, made, missed, others });
      }
      yield { ...summary, pupils: [...best.values()] };
    }
  }

  const pupils = Array.from(names, ([player, name]) => ({ player, name }));
  return { pupils: pupils.sort(byName), rounds: rounds() };
}

/** The results as `ClassResults` in JSON, a round at a time. */
export async function* jsonOf({ pupils, rounds }: StreamedResults): AsyncGenerator<string> {
  yield `{"pupils":${JSON.stringify(pupils)},"rounds":[`;
  let comma = '';
  for await (const round of rounds) {
    yield comma + JSON.stringify(round);
    comma = ',';
  }
  yield ']}';
}
