import { CLASSIC, type HouseRules } from '../rules/index.ts';

export function houseRulesOf(flags: Partial<HouseRules>): HouseRules {
  return {
    startOffBoard: flags.startOffBoard ?? CLASSIC.startOffBoard,
    sixRollsAgain: flags.sixRollsAgain ?? CLASSIC.sixRollsAgain,
    overshoot: flags.overshoot ?? CLASSIC.overshoot,
  };
}

/** A line that names the house rules in force, if there are any. */
export function describeHouseRules(rules: HouseRules): string[] {
  const inForce = [
    rules.startOffBoard && 'tokens start off the board',
    rules.sixRollsAgain && 'a six throws again',
    rules.overshoot === 'stay' && 'a throw past 100 moves nothing',
  ].filter(Boolean);
  return inForce.length > 0 ? [`House rules: ${inForce.join('; ')}.`] : [];
}
