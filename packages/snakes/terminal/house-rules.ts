import { boardOf, CLASSIC, type HouseRules } from '../rules/index.ts';

export function houseRulesOf(flags: Partial<HouseRules>): HouseRules {
  return {
    startOffBoard: flags.startOffBoard ?? CLASSIC.startOffBoard,
    sixRollsAgain: flags.sixRollsAgain ?? CLASSIC.sixRollsAgain,
    overshoot: flags.overshoot ?? CLASSIC.overshoot,
    board: flags.board,
  };
}

/** A line that names the house rules in force, if there are any. */
export function describeHouseRules(rules: HouseRules): string[] {
  const { goal } = boardOf(rules);
  const inForce = [
    rules.board === 'short' && `the short board, of ${goal} squares`,
    rules.startOffBoard && 'tokens start off the board',
    rules.sixRollsAgain && 'a six throws again',
    rules.overshoot === 'stay' && `a throw past ${goal} moves nothing`,
  ].filter(Boolean);
  return inForce.length > 0 ? [`House rules: ${inForce.join('; ')}.`] : [];
}
