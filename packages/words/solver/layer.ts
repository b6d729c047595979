import TinyQueue from 'tinyqueue';
import type { Stage } from './stage.ts';

/** A stage that is still to be followed up. A low rank goes first. */
export interface Lead {
  stage: Stage;
  aim: 'word' | 'discard';
  /** How many tiles may be drawn and passed over during the next word. */
  reach: number;
  rank: number;
}

const byRank = (one: Lead, other: Lead): number => one.rank - other.rank;

/** The stages that have equally many tiles left, so that a hand says all about a stage's future. */
export class Layer {
  /** The steps of search spent on it. */
  spent = 0;
  /** Leads were dropped for want of room. */
  overflowed = false;
  private leads = new TinyQueue<Lead>([], byRank);
  private readonly leastLost = new Map<string, number>();

  constructor(private readonly room: number) {}

  get waiting(): boolean {
    return this.leads.length > 0;
  }

  /** Whether this is the cheapest way to the hand so far. */
  improves(hand: string, lost: number): boolean {
    if (lost >= (this.leastLost.get(hand) ?? Infinity)) return false;
    if (this.leastLost.size >= 4 * this.room) this.leastLost.clear();
    this.leastLost.set(hand, lost);
    return true;
  }

  add(lead: Lead): void {
    this.leads.push(lead);
    if (this.leads.length < this.room) return;
    this.leads = new TinyQueue(this.leads.data.sort(byRank).slice(0, this.room / 2), byRank);
    this.overflowed = true;
  }

  /** The most promising lead that no cheaper way has overtaken. */
  take(): Lead | undefined {
    for (;;) {
      const lead = this.leads.pop();
      if (!lead || lead.stage.word !== '') return lead;
      if (lead.stage.lost <= (this.leastLost.get(lead.stage.hand) ?? Infinity)) return lead;
    }
  }
}
