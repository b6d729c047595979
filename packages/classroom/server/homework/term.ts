import { DAY } from '@tumbletile/store';
import { isDone, isFor, recordOf, type WordRecord } from '../../rules/homework/index.ts';
import type { Assignment, HardWord, Tally, Term } from '../../rules/homework/index.ts';
import type { MarkedRound } from './round-queries.ts';

const MISTAKES_SHOWN = 5;
const MINUTE = 60_000;

/** The midnight, as if in UTC, of the Monday before a moment. The epoch was a Thursday. */
function mondayOf(time: number, utcOffset: number): number {
  const weeks = Math.floor((time + utcOffset * MINUTE + 3 * DAY) / (7 * DAY));
  return (7 * weeks - 3) * DAY;
}

function tallyOf(words: readonly string[], record: WordRecord): Tally {
  const tally = { known: 0, missed: 0, unseen: 0 };
  for (const word of words) tally[record.get(word)?.state ?? 'unseen']++;
  return tally;
}

function inMap<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

/** Adds up a class's term, a pupil at a time. */
export class TermTotals {
  readonly #assignments: (Assignment & Term['assignments'][number] & { week: number })[];
  readonly #pupils = new Map<string, Map<number, Tally>>();
  readonly #words = new Map<string, { missed: number; mistakes: Map<string, number> }>();

  constructor(
    assignments: readonly Assignment[],
    /** In minutes east of UTC. */
    private readonly utcOffset: number,
  ) {
    this.#assignments = assignments.map((assignment) => {
      const week = mondayOf(Date.parse(assignment.setAt), utcOffset);
      return { ...assignment, week, notStarted: [], done: [] };
    });
  }

  /** A week's words are those of the homework set in it, and those she reached in its lessons. */
  add(pupil: string, rounds: readonly MarkedRound[]): void {
    const weeks = new Map<number, string[]>();
    const addWords = (week: number, words: string[]): void => {
      const before = weeks.get(week);
      weeks.set(week, before ? [...new Set([...before, ...words])] : words);
    };
    const byAssignment = new Map<string, MarkedRound[]>();
    for (const round of rounds) {
      if (round.assignment) inMap(byAssignment, round.assignment, () => []).push(round);
      else if (round.marks.length > 0)
        addWords(
          mondayOf(round.at, this.utcOffset),
          round.marks.map(({ word }) => word),
        );
    }
    for (const assignment of this.#assignments.filter((one) => isFor(one, pupil))) {
      addWords(assignment.week, assignment.list);
      const own = recordOf(byAssignment.get(assignment.id) ?? []);
      if (own.size === 0) assignment.notStarted.push(pupil);
      else if (isDone(assignment.list, own)) assignment.done.push(pupil);
    }

    const record = recordOf(rounds);
    const tallies = Array.from(weeks, ([week, words]) => [week, tallyOf(words, record)] as const);
    this.#pupils.set(pupil, new Map(tallies));
    for (const [word, { state, attempts }] of record) {
      if (state === 'known' && attempts.length === 0) continue;
      const counts = inMap(this.#words, word, () => ({ missed: 0, mistakes: new Map() }));
      if (state === 'missed') counts.missed++;
      for (const text of attempts) counts.mistakes.set(text, (counts.mistakes.get(text) ?? 0) + 1);
    }
  }

  get term(): Term {
    const played = [...this.#pupils.values()].flatMap((weeks) => [...weeks.keys()]);
    const mondays = [...new Set(played)].sort((a, b) => a - b);
    return {
      weeks: mondays.map((monday) => new Date(monday).toISOString().slice(0, 10)),
      pupils: Array.from(this.#pupils, ([id, weeks]) => ({
        id,
        weeks: mondays.map((monday) => weeks.get(monday) ?? null),
      })),
      assignments: this.#assignments.map(({ id, notStarted, done }) => ({ id, notStarted, done })),
      words: this.#hardWords(),
    };
  }

  #hardWords(): HardWord[] {
    const words = Array.from(this.#words, ([word, { missed, mistakes }]) => ({
      word,
      missed,
      mistakes: Array.from(mistakes, ([spelling, pupils]) => ({ spelling, pupils }))
        .sort((a, b) => b.pupils - a.pupils)
        .slice(0, MISTAKES_SHOWN),
    }));
    const commonest = ({ mistakes }: HardWord): number => mistakes[0]?.pupils ?? 0;
    return words.sort((a, b) => b.missed - a.missed || commonest(b) - commonest(a));
  }
}
