import { valueOf } from '../rules/tiles.ts';
import { findDiscards } from './find-discards.ts';
import { Layer, type Candidate } from './layer.ts';
import { heuristicFor, type Heuristic } from './heuristic.ts';
import type { Problem } from './problem.ts';
import { findWords } from './find-words.ts';
import type { Path, Stage } from './stage.ts';
import { beginTurn, type Listener } from './turn.ts';
import { sumOf } from './letter-values.ts';

/** Asked many times a second. The search ends when it says yes. */
export type ShouldStop = () => boolean;

const STEPS_BETWEEN_CHECKS = 1024;
/** For each count of tiles left. */
const STEPS_PER_SWEEP = 40;
/** A discard wastes tiles, so it ranks this much worse than a word from the same stage. */
const DISCARD_DELAY = 5;
/** Bounds the memory of a search. */
const MOST_CANDIDATES = 200_000;

/**
 * A cyclic best-first search. It sweeps from the full deck to the empty one again and again, and
 * spends as many steps on each count of tiles left. So it soon has a whole line, it does not get
 * lost in one hard stretch of the deck, and when it runs out of candidates it has tried everything.
 */
export class Search implements Listener {
  best: Stage | null = null;
  /** By the count of tiles left. */
  private readonly layers: Layer[];
  private readonly heuristic: Heuristic;
  private from: Stage | null = null;
  private steps = 0;
  private stopped = false;

  constructor(
    private readonly problem: Problem,
    private readonly shouldStop: ShouldStop,
  ) {
    const count =
      Math.max(...problem.openings.map((stage) => this.tilesLeft(stage) + stage.word.length)) + 1;
    this.layers = Array.from({ length: count }, () => new Layer(MOST_CANDIDATES / count));
    this.heuristic = heuristicFor(problem);
    for (const stage of problem.openings) this.queue(stage);
  }

  /** Gives whether `best` is proven to be the best. */
  run(): boolean {
    const sweep = this.layers.toReversed();
    for (
      let share = STEPS_PER_SWEEP;
      sweep.some((layer) => layer.waiting);
      share += STEPS_PER_SWEEP
    ) {
      for (const layer of sweep) {
        // A layer with nothing to do saves up no steps for later.
        layer.spent = Math.max(layer.spent, share - STEPS_PER_SWEEP);
        while (layer.spent < share) {
          if (!this.affords(0)) return true;
          if (this.stopped) return false;
          const candidate = layer.take();
          if (!candidate) break;
          this.follow(candidate, layer);
        }
      }
    }
    return !this.affords(0) || !(this.stopped || sweep.some((layer) => layer.overflowed));
  }

  arrive(drawn: number, hand: string, lost: number, path: Path, made: string): void {
    if (!this.affords(lost) || !this.layers[this.tilesLeft({ drawn, hand })]?.improves(hand, lost))
      return;
    const score = (this.from?.score ?? 0) + valueOf(made, this.problem.language);
    this.queue({ drawn, hand, word: '', lost, score, before: this.from, path, made });
  }

  affords(lost: number): boolean {
    return this.problem.ceiling - lost > (this.best?.score ?? 0);
  }

  step(): boolean {
    if (++this.steps % STEPS_BETWEEN_CHECKS === 0) this.stopped ||= this.shouldStop();
    return !this.stopped;
  }

  private follow(candidate: Candidate, layer: Layer): void {
    const { stage, aim, reach, rank } = candidate;
    if (!this.affords(stage.lost)) return;
    const before = this.steps;
    this.from = stage;
    this.step();
    const turn = beginTurn(stage);
    if (aim === 'word' && reach === 0) {
      if (stage.word === '') this.playNoTile(stage);
      if (turn) layer.add({ stage, aim: 'discard', reach, rank: rank + DISCARD_DELAY });
    }
    const find = aim === 'word' ? findWords : findDiscards;
    if (turn && find(turn, stage.lost, reach, this.problem, this)) {
      layer.add({ stage, aim, reach: reach + 1, rank: rank + 1 });
    }
    layer.spent += this.steps - before;
  }

  /** Draws, or leaves the whole hand behind for good. */
  private playNoTile({ drawn, hand, lost }: Stage): void {
    const { deck, worth } = this.problem;
    if (drawn < deck.length) this.arrive(drawn + 1, hand + deck.charAt(drawn), lost, 'd', '');
    if (hand !== '') this.arrive(drawn, '', lost + sumOf(hand, worth), '', '');
  }

  private queue(stage: Stage): void {
    if (stage.score > (this.best?.score ?? 0)) this.best = stage;
    const rank = this.heuristic(stage);
    this.layers[this.tilesLeft(stage) + stage.word.length]?.add({
      stage,
      aim: 'word',
      reach: 0,
      rank,
    });
  }

  private tilesLeft({ drawn, hand }: Pick<Stage, 'drawn' | 'hand'>): number {
    return this.problem.deck.length - drawn + hand.length;
  }
}
