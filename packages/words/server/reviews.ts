import { editionIn } from '@tumbletile/engine';
import { isRefusal, type DealLabel, type Refusal } from '@tumbletile/protocol';
import { SingleFlight, readReplay, route } from '@tumbletile/server-kit';
import type { Call, Route, Services } from '@tumbletile/server-kit';
import { LRUCache } from 'lru-cache';
import { startBoard, valueOf } from '../rules/index.ts';
import { positionOf, type Review } from '../solver/index.ts';
import { reviewSchema } from './answers.ts';
import { summarise, type ReplaySummary } from './replay-summary.ts';
import type { Tasks } from './tasks.ts';
import type { Requester, Thread } from './thread.ts';

type Analysis = Pick<Review, 'best' | 'line'>;

/** By kind of deal: where to find a line that is known to score every tile. */
export type KnownLines = Map<string, (deal: DealLabel) => Promise<Review['line'] | null>>;

export function reviewRoutes(
  services: Services,
  knownLines: KnownLines,
  solver: Thread<Tasks>,
): Route[] {
  const analyses = new LRUCache<string, Analysis>({ max: 500 });
  const searches = new SingleFlight<Analysis | Refusal>();

  async function analyse(replay: ReplaySummary, requester: Requester): Promise<Analysis | Refusal> {
    const { id, deck, deal, options } = replay;
    const line = await knownLines.get(deal.kind)?.(deal);
    if (line) return { best: { score: line.score, optimal: true }, line };
    const position = positionOf(startBoard(deck), options);
    const question = { position, options, fingerprint: editionIn(replay).fingerprint };
    const analysis =
      analyses.get(id) ??
      (await searches.share(id, () => solver.run('review', question, requester)));
    if (!isRefusal(analysis)) analyses.set(id, analysis);
    return analysis;
  }

  async function review({ guest, params, address }: Call): Promise<Review | Refusal> {
    const replay = summarise(await readReplay(services, params.id, guest));
    if (isRefusal(replay)) return replay;
    const analysis = await analyse(replay, { guest: guest ?? address, address });
    if (isRefusal(analysis)) return analysis;
    const total = valueOf(replay.deck);
    const reached = Math.max(...(replay.result.scores ?? []));
    const best =
      reached > analysis.best.score
        ? { score: reached, optimal: reached === total }
        : analysis.best;
    return { deck: replay.deck, total, best, line: analysis.line };
  }

  return [
    route({
      method: 'GET',
      path: '/api/replays/:id/review',
      summary: 'The best that could be made of a finished word game’s deck',
      who: 'anyone',
      answer: reviewSchema,
      handle: review,
    }),
  ];
}
