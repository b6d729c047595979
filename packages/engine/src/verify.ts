import { isRefusal, type AnyEvent } from '@tumbletile/protocol';
import { jsonEqual } from './equal.ts';
import type { Rules } from './game.ts';
import { commitmentTo, portableHmac } from './hashes.ts';
import { fairRandom, type Random } from './random.ts';
import { evolveAll, type Replay, type Step } from './replay.ts';

/** Plays the match again from its secret. Gives the first discrepancy, or `null` if it is genuine. */
export function findDiscrepancy(replay: Replay, rules: Rules): string | null {
  const { deal, secret } = replay;
  if (commitmentTo(secret) !== replay.commitment)
    return 'The secret does not match the commitment.';
  if (deal.kind !== 'random' && commitmentTo(secret, deal.content) !== deal.commitment) {
    return 'The chosen deal does not match its commitment.';
  }

  const chosen = deal.kind === 'random' ? null : (deal.content ?? null);
  const random = fairRandom(portableHmac, replay);
  let state = rules.setup(replay.options, replay.nonces.length);
  for (const [index, step] of replay.steps.entries()) {
    const where = `Step ${index + 1}`;
    if ((step.type === 'open') !== (index === 0))
      return `${where}: a match opens once, at its start.`;
    if (rules.status(state).result) return `${where}: the match was already over.`;
    const events = redo(step, state, rules, random, chosen);
    if (typeof events === 'string') return `${where}: ${events}`;
    const difference = firstDifference(step.events, events);
    if (difference) return `${where}: ${difference}`;
    state = evolveAll(rules, state, events);
  }

  const { result } = rules.status(state);
  if (!result) return 'The steps end before the match does.';
  if (!jsonEqual(result, replay.result)) {
    return `The result is recorded as ${JSON.stringify(replay.result)}, but the moves give ${JSON.stringify(result)}.`;
  }
  const played = result.standings.flat().length;
  return played === replay.seats.length
    ? null
    : `${replay.seats.length} seats are named, but ${played} played.`;
}

function redo(
  step: Step,
  state: unknown,
  rules: Rules,
  random: Random,
  chosen: string | null,
): AnyEvent[] | string {
  switch (step.type) {
    case 'open':
      return rules.open(state, random, chosen);
    case 'admit':
      return rules.admit?.(state) ?? 'no one can join this game late.';
    case 'stop':
      return rules.stop?.(state) ?? 'this game cannot be stopped early.';
    case 'move': {
      const waitingOn: number[] = rules.status(state).waitingOn;
      if (!waitingOn.includes(step.seat)) return `seat ${step.seat + 1} moved out of turn.`;
      const events = rules.decide(state, step.seat, step.move, random);
      return isRefusal(events) ? `the move is not legal. ${events.message}` : events;
    }
  }
}

function firstDifference(
  recorded: readonly AnyEvent[],
  expected: readonly AnyEvent[],
): string | null {
  const show = (event: AnyEvent | undefined): string => (event ? JSON.stringify(event) : 'nothing');
  for (let index = 0; index < Math.max(recorded.length, expected.length); index++) {
    if (!jsonEqual(recorded[index], expected[index])) {
      return `the record says ${show(recorded[index])}, but the secret, nonces and rules give ${show(expected[index])}.`;
    }
  }
  return null;
}
