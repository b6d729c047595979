import TinyQueue from 'tinyqueue';
import type { Stage } from './stage.ts';

/** A stage that is still to be followed up. A low rank goes first. */
export interface Candidate {
  stage: Stage;
  aim: 'word' | 'discard';
  /** How many tiles may be drawn and passed over during the next word. */
  reach: number;
  rank: number;
}

const byRank = (one: Candidate, other: Candidate): number => one.rank - other.rank;

/** The stages that have equally many tiles left, so that a hand says all about a stage's future. */
export class Layer {
  /** The steps of search spent on it. */
  spent = 0;
  /** Candidates were dropped for want of room. */
  overflowed = false;
  private candidates = new TinyQueue<Candidate>([], byRank);
  private readonly leastLost = new Map<string, number>();

  constructor(private readonly room: number) {}

  get waiting(): boolean {
    return this.candidates.length > 0;
  }

  /** Whether this is the cheapest way to the hand so far. */
  improves(hand: string, lost: number): boolean {
    if (lost >= (this.leastLost.get(hand) ?? Infinity)) return false;
    if (this.leastLost.size >= 4 * this.room) this.leastLost.clear();
    this.leastLost.set(hand, lost);
    return true;
  }

  add(candidate: Candidate): void {
    this.candidates.push(candidate);
    if (this.candidates.length < this.room) return;
    this.candidates = new TinyQueue(
      this.candidates.data.sort(byRank).slice(0, this.room / 2),
      byRank,
    );
    this.overflowed = true;
  }

  /** The most promising candidate that no cheaper way has overtaken. */
  take(): Candidate | undefined {
    for (;;) {
      const candidate = this.candidates.pop();
      if (!candidate || candidate.stage.word !== '') return candidate;
      if (candidate.stage.lost <= (this.leastLost.get(candidate.stage.hand) ?? Infinity))
        return candidate;
    }
  }
}
