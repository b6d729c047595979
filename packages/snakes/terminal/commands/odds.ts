import {
  boardOf,
  PLAYERS,
  startingSquare,
  winChances,
  type HouseRules,
  type Square,
} from '../../rules/index.ts';
import {
  drawToken,
  failure,
  isScreen,
  paintFor,
  type Outcome,
  type ProcessIo,
} from '@tumbletile/terminal';
import { houseRulesOf } from '../house-rules.ts';

interface Flags extends Partial<HouseRules> {
  squares: Square[];
  json?: boolean;
}

const BAR_WIDTH = 30;

export function run({ squares, json, ...flags }: Flags, { stdout, env }: ProcessIo): Outcome {
  const rules = houseRulesOf(flags);
  const fault = faultIn(squares, rules);
  if (fault) return failure(fault);
  const win = winChances(squares, rules);
  const paint = paintFor(stdout, env);
  const rows = win.map((chance, seat) => {
    const square = String(squares[seat]).padStart(3);
    const row = `Player ${seat + 1} on square ${square}: ${(100 * chance).toFixed(4).padStart(8)}%`;
    if (!isScreen(stdout, env)) return row;
    return `${drawToken(seat, paint)} ${row}  ${paint('━'.repeat(Math.round(chance * BAR_WIDTH)), { dim: true })}`;
  });
  stdout.write(`${json ? JSON.stringify({ win }) : rows.join('\n')}\n`);
  return 0;
}

function faultIn(squares: readonly Square[], rules: HouseRules): string | null {
  const { goal } = boardOf(rules);
  if (squares.some((square) => square > goal))
    return `--squares has a square past ${goal}, which is the last on this board.`;
  if (squares.length > PLAYERS.max)
    return `--squares takes ${PLAYERS.max} squares at most, one for each token.`;
  if (squares.filter((square) => square === goal).length > 1) {
    return `--squares has two tokens on ${goal}, but the first to arrive ends the game.`;
  }
  if (squares.some((square) => square < startingSquare(rules)))
    return '--squares has a 0, which needs --start-off-board.';
  return null;
}
