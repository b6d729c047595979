import { CLASSIC, destination, GOAL, landing } from '@tumbletile/snakes/rules';

export const SEATS = 4;

/** Snakes and Ladders as the other servers play it: no throws for order, and a win starts it over. */
export interface ToyGame {
  squares: number[];
  turn: number;
}

export function newGame(): ToyGame {
  return { squares: Array<number>(SEATS).fill(1), turn: 0 };
}

export function throwDie(game: ToyGame, die: number): void {
  const to = destination(landing(game.squares[game.turn] ?? 1, die, CLASSIC));
  if (to === GOAL) game.squares.fill(1);
  else game.squares[game.turn] = to;
  game.turn = (game.turn + 1) % SEATS;
}
