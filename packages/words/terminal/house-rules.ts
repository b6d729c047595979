import { CLASSIC, RELAXED, type HouseRules } from '../rules/index.ts';

export type HouseRuleFlags = Partial<HouseRules> & { relaxed?: boolean };

export function houseRulesOf(flags: HouseRuleFlags): HouseRules {
  const base = flags.relaxed ? RELAXED : CLASSIC;
  return {
    preview: flags.preview ?? base.preview,
    freeDiscard: flags.freeDiscard ?? base.freeDiscard,
    takeBack: flags.takeBack ?? base.takeBack,
    language: flags.language,
  };
}

/** A line that names the house rules in force, if there are any. */
export function describeHouseRules(rules: HouseRules): string[] {
  const inForce = [
    rules.preview > 0 && `a preview of ${rules.preview}`,
    rules.freeDiscard && 'a word can be thrown away',
    rules.takeBack && 'tiles can be taken back',
  ].filter(Boolean);
  return inForce.length > 0 ? [`House rules: ${inForce.join('; ')}.`] : [];
}
