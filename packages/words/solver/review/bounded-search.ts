import { problemOf, type Position, type Problem } from '../problem.ts';
import { Search, type ShouldStop } from '../search.ts';
import type { Solution } from '../solution.ts';
import { lineTo } from '../stage.ts';
import type { Vocabulary } from '../vocabulary.ts';

/** A position is worth at least `low` points, and at most `high`. */
export interface Bounds {
  low: number;
  high: number;
}

/** Work is counted in the search's checks and not in time, so every machine gives the same review. */
export class Budget {
  constructor(public left: number) {}

  /** Pays for a search of this many checks at most. One goes on setting it up. */
  allow(checks: number): ShouldStop {
    const floor = Math.max(0, --this.left - checks);
    return () => --this.left <= floor;
  }
}

/** Passes over the lines that cannot beat `low`, and stops at one that reaches `high`. */
class BoundedSearch extends Search {
  constructor(
    problem: Problem,
    shouldStop: ShouldStop,
    private readonly known: Bounds & { ceiling: number },
  ) {
    super(problem, shouldStop);
  }

  override affords(lost: number): boolean {
    const { low, high, ceiling } = this.known;
    return ceiling - lost > low && (this.best?.score ?? 0) < high && super.affords(lost);
  }
}

/** The best line found, which may fall short of `known.low`, and the most that any line can score. */
export function searchWithin(
  known: Bounds,
  position: Position,
  vocabulary: Vocabulary,
  shouldStop: ShouldStop,
): { line: Solution; high: number } {
  vocabulary.playable.trim();
  vocabulary.accepted.trim();
  const problem = problemOf(position, vocabulary);
  const { ceiling } = problem;
  const search = new BoundedSearch(problem, shouldStop, { ...known, ceiling });
  const finished = search.run();
  const line = lineTo(search.best);
  const high = finished ? Math.max(line.score, known.low) : Math.min(ceiling, known.high);
  return { line: { ...line, optimal: line.score === high }, high };
}
