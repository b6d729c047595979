import { standingsBy, type Rules, type Seat, type Status } from '@tumbletile/engine';
import { boardOf, destination, FACES, landing, startingSquare, throwsAgain } from './board.ts';
import type { Die, HouseRules, Square } from './board.ts';
import { afterThrow, contenders, nextThrower, startOrdering, type Ordering } from './order.ts';

export interface SnakesOptions extends HouseRules {
  turnSeconds?: number;
}

export interface SnakesMove {
  type: 'roll';
}

export type SnakesEvent =
  | { type: 'order-roll'; seat: Seat; die: Die }
  | { type: 'tie'; seats: Seat[] }
  | { type: 'order-decided'; order: Seat[] }
  | { type: 'move'; seat: Seat; die: Die; from: Square; landed: Square; to: Square }
  | { type: 'won'; seat: Seat };

export type Moved = Extract<SnakesEvent, { type: 'move' }>;

export interface SnakesView {
  order: Seat[] | null;
  squares: Square[];
  winner: Seat | null;
}

export interface SnakesState extends SnakesView {
  rules: HouseRules;
  ordering: Ordering;
  /** Whose throw it is. */
  turn: Seat;
}

function throwForOrder(state: SnakesState, seat: Seat, die: Die): SnakesEvent[] {
  const thrown: SnakesEvent = { type: 'order-roll', seat, die };
  const ordering = afterThrow(state.ordering, die);
  if (ordering.dice.length > 0) return [thrown];
  const tied = contenders(ordering);
  return [
    thrown,
    tied ? { type: 'tie', seats: tied } : { type: 'order-decided', order: ordering.groups.flat() },
  ];
}

function throwInPlay(state: SnakesState, seat: Seat, die: Die): SnakesEvent[] {
  const from = state.squares[seat] ?? startingSquare(state.rules);
  const landed = landing(from, die, state.rules);
  const to = destination(landed, state.rules);
  const moved: SnakesEvent = { type: 'move', seat, die, from, landed, to };
  return to === boardOf(state.rules).goal ? [moved, { type: 'won', seat }] : [moved];
}

function evolve(state: SnakesState, event: SnakesEvent): SnakesState {
  switch (event.type) {
    case 'order-roll': {
      const ordering = afterThrow(state.ordering, event.die);
      return { ...state, ordering, turn: nextThrower(ordering) ?? state.turn };
    }
    case 'order-decided':
      return { ...state, order: event.order, turn: event.order[0] ?? 0 };
    case 'move': {
      const order = state.order ?? [];
      const next = order[(order.indexOf(event.seat) + 1) % order.length] ?? event.seat;
      const turn = throwsAgain(event.die, state.rules) ? event.seat : next;
      return { ...state, squares: state.squares.with(event.seat, event.to), turn };
    }
    case 'won':
      return { ...state, winner: event.seat };
    default:
      return state;
  }
}

/** Behind the winner, players stand by how far they got. */
function status({ winner, turn, squares }: SnakesState): Status {
  if (winner === null) return { waitingOn: [turn], result: null };
  return { waitingOn: [], result: { standings: standingsBy(squares), scores: null } };
}

export const snakesRules: Rules<SnakesOptions, SnakesState, SnakesMove, SnakesEvent> = {
  id: 'snakes',
  version: 1,
  setup: (rules, seatCount) => ({
    rules,
    ordering: startOrdering(seatCount),
    order: null,
    turn: 0,
    squares: Array.from({ length: seatCount }, () => startingSquare(rules)),
    winner: null,
  }),
  open: () => [],
  decide(state, seat, _move, random) {
    const die = random.below(FACES) + 1;
    return state.order ? throwInPlay(state, seat, die) : throwForOrder(state, seat, die);
  },
  evolve,
  status,
};
