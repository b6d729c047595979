import { findDiscrepancy, type Game, type Replay, type Rules, type Step } from '@tumbletile/engine';
import { isRefusal, parse } from '@tumbletile/protocol';

/**
 * The first thing wrong with a replay, or `null`. The rules trust their seats, deal and moves,
 * so those are put through the game's schemas first, as the server does.
 */
export function checkReplay(replay: Replay, game: Game, rules: Rules = game): string | null {
  const { minSeats, maxSeats } = game.format(replay.options);
  const seats = replay.nonces.length;
  // Those who leave in mid-match keep their seats, beside those who take their places.
  if (seats < minSeats || seats > maxSeats || replay.seats.length > 2 * maxSeats) {
    return `The game has ${minSeats} to ${maxSeats} seats, but there are ${seats} nonces and ${replay.seats.length} names.`;
  }

  const { kind, content } = replay.deal;
  const deal = kind !== 'random' && game.deal && parse(game.deal, content, 'The chosen deal');
  if (isRefusal(deal)) return deal.message;

  const steps: Step[] = [];
  let admitted = seats;
  for (const step of replay.steps) {
    if (step.type === 'admit' && ++admitted > replay.seats.length)
      return `Step ${steps.length + 1}: more players join than are named.`;
    const move = step.type === 'move' ? parse(game.move, step.move, 'It') : null;
    if (isRefusal(move))
      return `Step ${steps.length + 1}: that is not a move of this game. ${move.message}`;
    steps.push(step.type === 'move' ? { ...step, move } : step);
  }
  return findDiscrepancy({ ...replay, steps }, rules);
}
