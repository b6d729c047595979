// What `tumbletile/snakes` promises. A name added here can never be taken away.
export {
  BOARDS,
  CLASSIC,
  describe,
  destination,
  GOAL,
  LADDERS,
  landing,
  SNAKES,
  snakesRules,
  winChances,
} from '@tumbletile/snakes/rules';
export type {
  Board,
  BoardName,
  HouseRules,
  SnakesEvent,
  SnakesMove,
  SnakesOptions,
  SnakesState,
  SnakesView,
} from '@tumbletile/snakes/rules';
