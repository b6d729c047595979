import { findDiscrepancy, type Game, type Replay, type Rules, type Step } from '@tumbletile/engine';
import { isRefusal, parse } from '@tumbletile/protocol';

/**
 * The first thing wrong with a replay, or `null`. The rules trust their options, seats and moves,
 * so those are put through the game's schemas first, as the server does.
 */
export function checkReplay(replay: Replay, game: Game, rules: Rules = game): string | null {
  const options = parse(game.options, replay.options, 'They');
  if (isRefusal(options)) return `The options are not those of ${game.title}. ${options.message}`;
  const { minSeats, maxSeats } = game.format(options);
  const seats = replay.nonces.length;
  if (seats < minSeats || Math.max(seats, replay.seats.length) > maxSeats) {
    return `The game has ${minSeats} to ${maxSeats} seats, but there are ${seats} nonces and ${replay.seats.length} names.`;
  }

  const steps: Step[] = [];
  for (const step of replay.steps) {
    const move = step.type === 'move' ? parse(game.move, step.move, 'It') : null;
    if (isRefusal(move))
      return `Step ${steps.length + 1}: that is not a move of this game. ${move.message}`;
    steps.push(step.type === 'move' ? { ...step, move } : step);
  }
  return findDiscrepancy({ ...replay, options, steps }, rules);
}
