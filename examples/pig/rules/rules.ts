import { standingsBy, type Rules, type Seat } from '@tumbletile/engine';
import { refuse } from '../messages/index.ts';

export interface PigOptions {
  goal: number;
}

export interface PigState extends PigOptions {
  scores: number[];
  turn: Seat;
  /** What this turn has gathered, and a 1 would lose. */
  pot: number;
  /** The last throw. */
  die: number | null;
}

export interface PigMove {
  type: 'roll' | 'hold';
}

export type PigEvent =
  { type: 'rolled'; seat: Seat; die: number } | { type: 'held'; seat: Seat; points: number };

function endTurn(state: PigState): PigState {
  return { ...state, pot: 0, turn: (state.turn + 1) % state.scores.length };
}

export const pigRules: Rules<PigOptions, PigState, PigMove, PigEvent> = {
  id: 'pig',
  version: 1,
  setup: ({ goal }, seats) => ({
    goal,
    scores: Array<number>(seats).fill(0),
    turn: 0,
    pot: 0,
    die: null,
  }),
  open: () => [],
  decide({ pot }, seat, move, random) {
    if (move.type === 'roll') return [{ type: 'rolled', seat, die: 1 + random.below(6) }];
    return pot > 0
      ? [{ type: 'held', seat, points: pot }]
      : refuse('illegal-move', 'pig.roll-first');
  },
  evolve(state, event) {
    if (event.type === 'held') {
      const score = (state.scores[event.seat] ?? 0) + event.points;
      return endTurn({ ...state, scores: state.scores.with(event.seat, score) });
    }
    const { die } = event;
    return die === 1 ? endTurn({ ...state, die }) : { ...state, die, pot: state.pot + die };
  },
  status: ({ scores, turn, goal }) =>
    Math.max(...scores) < goal
      ? { waitingOn: [turn], result: null }
      : { waitingOn: [], result: { standings: standingsBy(scores), scores } },
};
