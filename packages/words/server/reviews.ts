import { editionIn } from '@tumbletile/engine';
import { isRefusal, type DealLabel, type Refusal } from '@tumbletile/protocol';
import { SingleFlight } from '@tumbletile/server-kit/single-flight';
import type { StoredReplay } from '@tumbletile/store';
import { LRUCache } from 'lru-cache';
import { refuse } from '../messages/index.ts';
import { startBoard, valueOf } from '../rules/index.ts';
import { positionOf, type Review, type TurningPoint } from '../solver/index.ts';
import { summarise, type ReplaySummary } from './replay-summary.ts';
import type { Tasks } from './tasks.ts';
import type { Requester, Thread } from './thread.ts';

type Analysis = Pick<Review, 'best' | 'line'>;

/** By kind of deal: where to find a line that is known to score every tile. */
export type KnownLines = Map<string, (deal: DealLabel) => Promise<Review['line'] | null>>;

/** Reviews a replay that the caller may read. With a seat, the review has its turning points. */
export type Reviews = (
  stored: StoredReplay,
  seat: number | undefined,
  requester: Requester,
) => Promise<Review | Refusal>;

/** Keeps the latest answers, and lets those who ask at the same time share one search. */
function cache<Answer extends object>(): (
  key: string,
  search: () => Promise<Answer | Refusal>,
) => Promise<Answer | Refusal> {
  const answers = new LRUCache<string, Answer>({ max: 500 });
  const searches = new SingleFlight<Answer | Refusal>();
  return async (key, search) => {
    const answer = answers.get(key) ?? (await searches.share(key, search));
    if (!isRefusal(answer)) answers.set(key, answer);
    return answer;
  };
}

/** It uses nothing of Node, so a browser can review its own matches. */
export function createReviews(
  solver: Pick<Thread<Tasks>, 'run'>,
  knownLines: KnownLines = new Map(),
): Reviews {
  const byReplay = cache<Analysis>();
  const bySeat = cache<TurningPoint[]>();

  async function analyse(replay: ReplaySummary, requester: Requester): Promise<Analysis | Refusal> {
    const { id, deck, deal, options } = replay;
    const line = await knownLines.get(deal.kind)?.(deal);
    if (line) return { best: { score: line.score, optimal: true }, line };
    const position = positionOf(startBoard(deck), options);
    const question = { position, options, fingerprint: editionIn(replay).fingerprint };
    return byReplay(id, () => solver.run('review', question, requester));
  }

  return async (stored, seat, requester) => {
    const replay = summarise(stored);
    if (isRefusal(replay)) return replay;
    const { id, deck, options, result, seats } = replay;
    if (seat !== undefined && seat >= seats.length)
      return refuse('bad-request', 'words.review.no-seat', { seat, last: seats.length - 1 });
    const analysis = await analyse(replay, requester);
    if (isRefusal(analysis)) return analysis;
    // The moves go as text, as a long match would take the event loop too long to parse.
    const turningPoints =
      seat === undefined
        ? undefined
        : await bySeat(`${id} ${seat}`, () =>
            solver.run('turningPoints', { replay: stored.replay, seat }, requester),
          );
    if (turningPoints && isRefusal(turningPoints)) return turningPoints;

    const total = valueOf(deck, options.language);
    const reaches = turningPoints?.map(({ reach }) => reach) ?? [];
    const reached = Math.max(...(result.scores ?? []), ...reaches);
    const best =
      reached > analysis.best.score
        ? { score: reached, optimal: reached === total }
        : analysis.best;
    return { deck, total, best, line: analysis.line, ...(turningPoints && { turningPoints }) };
  };
}
