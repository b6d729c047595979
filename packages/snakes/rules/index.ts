export * from './board.ts';
export * from './boards.ts';
export * from './describe.ts';
export { snakes } from './game.ts';
export { oddsUnder, winChances, type Odds } from './odds.ts';
export { contenders, type Ordering } from './order.ts';
export * from './rules.ts';
