import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import { newGame, throwDie, type ToyGame } from '../src/load/toy-game.ts';

// Its entry points are folders, which only require() resolves.
const { Server, Origins } = createRequire(import.meta.url)(
  'boardgame.io/server',
) as typeof import('boardgame.io/server');

const snakes: Game<ToyGame> = {
  name: 'snakes',
  setup: newGame,
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  moves: { roll: ({ G, random }) => throwDie(G, random.D6()) },
};

await Server({ games: [snakes], origins: [Origins.LOCALHOST] }).run(Number(process.env.PORT));
