import { isRefusal, type Refusal } from '@tumbletile/protocol';
import { SingleFlight, guestOf, readReplay, route, type Services } from '@tumbletile/server-kit';
import { Router, type Request } from 'express';
import { startBoard, valueOf } from '../rules/index.ts';
import { positionOf, type Review } from '../solver/index.ts';
import { playedIn, type Played } from './played.ts';
import { Recent } from './recent.ts';
import type { Tasks } from './tasks.ts';
import type { Thread } from './thread.ts';

type Analysis = Pick<Review, 'best' | 'line'>;

/** By kind of deal: where to find a best line that is already known. */
export type SolvedDeals = Map<
  string,
  (deal: Record<string, unknown>) => Promise<Review['line'] | Refusal>
>;

const ANALYSES_KEPT = 500;

export function reviewRoutes(
  services: Services,
  solvedDeals: SolvedDeals,
  solver: Thread<Tasks>,
): Router {
  const analyses = new Recent<Analysis>(ANALYSES_KEPT);
  const searches = new SingleFlight<Analysis | Refusal>();

  async function analyse({ id, deck, deal, options }: Played): Promise<Analysis | Refusal> {
    const puzzle = await solvedDeals.get(deal.kind)?.(deal);
    if (puzzle) {
      if (isRefusal(puzzle)) return puzzle;
      const { score, optimal, words, actions } = puzzle;
      return { best: { score, optimal }, line: { score, optimal, words, actions } };
    }
    const question = { position: positionOf(startBoard(deck), options), options };
    const analysis =
      analyses.get(id) ?? (await searches.share(id, () => solver.run('review', question)));
    if (!isRefusal(analysis)) analyses.set(id, analysis);
    return analysis;
  }

  async function review(request: Request): Promise<Review | Refusal> {
    const played = playedIn(
      await readReplay(services, request.params.id, await guestOf(services, request)),
    );
    if (isRefusal(played)) return played;
    const analysis = await analyse(played);
    if (isRefusal(analysis)) return analysis;
    const total = valueOf(played.deck);
    const reached = Math.max(...(played.result.scores ?? []));
    const best =
      reached > analysis.best.score
        ? { score: reached, optimal: reached === total }
        : analysis.best;
    return { deck: played.deck, total, best, line: analysis.line };
  }

  return Router().get('/replays/:id/review', route(review));
}
