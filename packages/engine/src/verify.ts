import { isRefusal, type AnyEvent } from '@tumbletile/protocol';
import { jsonEqual } from './equal.ts';
import type { Rules } from './game.ts';
import { commitmentTo, portableHmac } from './hashes.ts';
import { t } from './messages/index.ts';
import { fairRandom, type Random } from './random.ts';
import { evolveAll, type Replay, type Step } from './replay.ts';

/** Plays the match again from its secret. Gives the first discrepancy, or `null` if it is genuine. */
export function findDiscrepancy(replay: Replay, rules: Rules): string | null {
  const { deal, secret } = replay;
  if (commitmentTo(secret) !== replay.commitment) return t('verify.secret');
  if (deal.kind !== 'random' && commitmentTo(secret, deal.content) !== deal.commitment) {
    return t('verify.deal');
  }

  const chosen = deal.kind === 'random' ? null : (deal.content ?? null);
  const random = fairRandom(portableHmac, replay);
  let state = rules.setup(replay.options, replay.nonces.length);
  for (const [index, step] of replay.steps.entries()) {
    const where = { step: index + 1 };
    if ((step.type === 'open') !== (index === 0)) return t('verify.opens-once', where);
    if (rules.status(state).result) return t('verify.already-over', where);
    const events = redo(step, state, rules, random, chosen, where);
    if (typeof events === 'string') return events;
    const difference = firstDifference(step.events, events);
    if (difference) return t('verify.other-event', { ...where, ...difference });
    state = evolveAll(rules, state, events);
  }

  const { result } = rules.status(state);
  if (!result) return t('verify.unfinished');
  if (!jsonEqual(result, replay.result)) {
    return t('verify.other-result', {
      recorded: JSON.stringify(replay.result),
      expected: JSON.stringify(result),
    });
  }
  const played = result.standings.flat().length;
  return played === replay.seats.length
    ? null
    : t('verify.seats', { named: replay.seats.length, played });
}

function redo(
  step: Step,
  state: unknown,
  rules: Rules,
  random: Random,
  chosen: string | null,
  where: { step: number },
): AnyEvent[] | string {
  switch (step.type) {
    case 'open':
      return rules.open(state, random, chosen);
    case 'admit':
      return rules.admit?.(state) ?? t('verify.late', where);
    case 'stop':
      return rules.stop?.(state) ?? t('verify.stopped', where);
    case 'move': {
      const waitingOn: number[] = rules.status(state).waitingOn;
      if (!waitingOn.includes(step.seat))
        return t('verify.out-of-turn', { ...where, seat: step.seat + 1 });
      const events = rules.decide(state, step.seat, step.move, random);
      return isRefusal(events) ? t('verify.illegal', { ...where, why: events.message }) : events;
    }
  }
}

function firstDifference(
  recorded: readonly AnyEvent[],
  expected: readonly AnyEvent[],
): { recorded: string; expected: string } | null {
  const show = (event: AnyEvent | undefined): string =>
    event ? JSON.stringify(event) : t('verify.nothing');
  for (let index = 0; index < Math.max(recorded.length, expected.length); index++) {
    if (!jsonEqual(recorded[index], expected[index])) {
      return { recorded: show(recorded[index]), expected: show(expected[index]) };
    }
  }
  return null;
}
