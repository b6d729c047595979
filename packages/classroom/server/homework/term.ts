import { DAY } from '@tumbletile/store';
import { isFor, type WordState } from '../../rules/homework/index.ts';
import type { Assignment, HardWord, Tally, Term } from '../../rules/homework/index.ts';
import type { MarkedRound } from './round-queries.ts';

const MISTAKES_SHOWN = 5;
const MINUTE = 60_000;

/** The midnight, as if in UTC, of the Monday before a moment. The epoch was a Thursday. */
function mondayOf(time: number, utcOffset: number): number {
  const weeks = Math.floor((time + utcOffset * MINUTE + 3 * DAY) / (7 * DAY));
  return (7 * weeks - 3) * DAY;
}

/** One for each word of the class, so that each of a year's 40,000 marks costs one look-up. */
interface Word {
  text: string;
  missedBy: number;
  /** By spelling: how many pupils made it, and the last of them. */
  mistakes: Map<string, { pupils: number; last: string }>;
  /** For the pupil who is being added. */
  state: WordState;
  /** The same, by the rounds of the one assignment that is being checked. */
  inAssignment: WordState;
}

interface Met {
  word: Word;
  state: WordState;
}

function tallyOf(words: readonly Word[]): Tally {
  const tally = { known: 0, missed: 0, unseen: 0 };
  for (const { state } of words) tally[state]++;
  return tally;
}

/** As `isDone` has it: she has all the list's words, and any that returned from past weeks. */
function hasAll(list: readonly Word[], met: readonly Met[]): boolean {
  for (const word of list) word.inAssignment = 'unseen';
  for (const { word, state } of met) word.inAssignment = state;
  const has = (word: Word): boolean => word.inAssignment === 'known';
  return list.every(has) && met.every(({ word }) => has(word));
}

/** Adds up a class's term, a pupil at a time. */
export class TermTotals {
  readonly #words = new Map<string, Word>();
  readonly #pupils = new Map<string, Map<number, Tally>>();
  readonly #assignments: (Term['assignments'][number] &
    Pick<Assignment, 'pupils'> & { week: number; list: Word[] })[];

  constructor(
    assignments: readonly Assignment[],
    /** In minutes east of UTC. */
    private readonly utcOffset: number,
  ) {
    this.#assignments = assignments.map(({ id, pupils, setAt, list }) => ({
      id,
      pupils,
      week: mondayOf(Date.parse(setAt), utcOffset),
      list: list.map((text) => this.#word(text)),
      notStarted: [],
      done: [],
    }));
  }

  /** A week's words are those of the homework set in it, and those she reached in its lessons. */
  add(pupil: string, rounds: readonly MarkedRound[]): void {
    const weeks = new Map<number, Word[]>();
    const addToWeek = (week: number, words: Word[]): void => {
      const before = weeks.get(week);
      if (words.length > 0) weeks.set(week, before ? [...new Set([...before, ...words])] : words);
    };
    const byAssignment = new Map<string, Met[]>();
    for (const round of rounds) {
      const met = this.#mark(pupil, round);
      if (round.assignment) {
        const before = byAssignment.get(round.assignment);
        if (before) before.push(...met);
        else byAssignment.set(round.assignment, met);
      } else
        addToWeek(
          mondayOf(round.at, this.utcOffset),
          met.map(({ word }) => word),
        );
    }
    for (const assignment of this.#assignments.filter((one) => isFor(one, pupil))) {
      addToWeek(assignment.week, assignment.list);
      const met = byAssignment.get(assignment.id);
      // A round of the tile game has no marks until it ends, but she has started.
      if (!met) assignment.notStarted.push(pupil);
      else if (hasAll(assignment.list, met)) assignment.done.push(pupil);
    }
    this.#pupils.set(pupil, new Map(Array.from(weeks, ([week, words]) => [week, tallyOf(words)])));
    for (const word of this.#words.values()) {
      if (word.state === 'missed') word.missedBy++;
      word.state = 'unseen';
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

  #word(text: string): Word {
    let word = this.#words.get(text);
    if (!word) {
      word = { text, missedBy: 0, mistakes: new Map(), state: 'unseen', inAssignment: 'unseen' };
      this.#words.set(text, word);
    }
    return word;
  }

  #mark(pupil: string, { marks }: MarkedRound): Met[] {
    return marks.map(({ word: text, known, wrong }) => {
      const word = this.#word(text);
      word.state = known ? 'known' : 'missed';
      wrong?.forEach((spelling) => {
        const made = word.mistakes.get(spelling);
        if (made?.last !== pupil)
          word.mistakes.set(spelling, { pupils: (made?.pupils ?? 0) + 1, last: pupil });
      });
      return { word, state: word.state };
    });
  }

  #hardWords(): HardWord[] {
    const words = [...this.#words.values()]
      .filter(({ missedBy, mistakes }) => missedBy > 0 || mistakes.size > 0)
      .map(({ text, missedBy, mistakes }) => ({
        word: text,
        missed: missedBy,
        mistakes: Array.from(mistakes, ([spelling, { pupils }]) => ({ spelling, pupils }))
          .sort((a, b) => b.pupils - a.pupils)
          .slice(0, MISTAKES_SHOWN),
      }));
    const commonest = ({ mistakes }: HardWord): number => mistakes[0]?.pupils ?? 0;
    return words.sort((a, b) => b.missed - a.missed || commonest(b) - commonest(a));
  }
}
