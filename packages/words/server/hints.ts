import {
  evolveAll,
  markMatch,
  phaseOf,
  seatsOf,
  seededRandom,
  type GuestId,
  type Room,
} from '@tumbletile/engine';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import type { Services } from '@tumbletile/server-kit';
import { SingleFlight } from '@tumbletile/server-kit/single-flight';
import { LRUCache } from 'lru-cache';
import { refuse } from '../messages/index.ts';
import { boardAt, moveOf, type WordsGame, type WordsState } from '../rules/index.ts';
import { positionOf, type Hint, type Solution } from '../solver/index.ts';
import type { Tasks } from './tasks.ts';
import type { Requester, Thread } from './thread.ts';

/** What to do in each position along one line. */
type HintedLine = Map<string, Omit<Hint, 'moves'>>;

function whyNoHint(room: Room, guest: GuestId, game: WordsGame): Refusal | null {
  const { table, format } = room;
  if (table.game !== game.id) return refuse('forbidden', 'words.hint.other-game');
  if (seatsOf(table, guest).length === 0)
    return refuse('not-your-seat', 'words.hint.not-the-player');
  if (phaseOf(room) !== 'playing') return refuse('wrong-phase', 'words.hint.no-match');
  if (table.seats.length > 1 || table.public || format.supervised)
    return refuse('forbidden', 'words.hint.race');
  if (!table.start?.deal?.label.counts) return null;
  return refuse('forbidden', 'words.hint.counts');
}

function keyOf(state: WordsState): string {
  const board = boardAt(state, 0);
  return JSON.stringify([positionOf(board, state.options), board.score]);
}

function hintsAlong(line: Solution, from: WordsState, game: WordsGame): HintedLine {
  const score = boardAt(from, 0).score + line.score;
  const words = [...line.words];
  const hints: HintedLine = new Map();
  let state = from;
  for (const action of line.actions) {
    hints.set(keyOf(state), { action, word: words[0] ?? null, score });
    const events = game.decide(state, 0, moveOf(action), seededRandom(0));
    if (isRefusal(events)) throw new Error(`The solver's line is not legal. ${events.message}`);
    if (events.some(({ type }) => type === 'scored')) words.shift();
    state = evolveAll(game, state, events);
  }
  return hints.set(keyOf(state), { action: 'give-up', word: null, score });
}

/** Gives the next move in the room with this code, which stood as `room` when it was asked for. */
export type Hints = (code: string, room: Room, requester: Requester) => Promise<Hint | Refusal>;

/** It uses nothing of Node, so a browser can give hints too. */
export function createHints(
  rooms: Pick<Services['rooms'], 'open'>,
  game: WordsGame,
  solver: Pick<Thread<Tasks>, 'run'>,
): Hints {
  /** A new search might find another line, so a player who follows one is kept on it. */
  const lines = new LRUCache<string, HintedLine>({
    max: 1000,
    maxSize: 30_000,
    sizeCalculation: (line) => line.size,
  });
  const searches = new SingleFlight<HintedLine | Refusal>();

  async function hintsFrom(
    state: WordsState,
    edition: WordsGame,
    match: string,
    requester: Requester,
  ): Promise<HintedLine | Refusal> {
    const known = lines.get(match);
    if (known?.has(keyOf(state))) return known;
    return searches.share(`${match} ${keyOf(state)}`, async () => {
      const { options } = state;
      const position = positionOf(boardAt(state, 0), options);
      const fingerprint = edition.fingerprint?.(options) ?? null;
      const line = await solver.run('hint', { position, options, fingerprint }, requester);
      return isRefusal(line) ? line : hintsAlong(line, state, edition);
    });
  }

  return async (code, room, requester) => {
    const refusal = whyNoHint(room, requester.guest, game);
    if (refusal) return refusal;

    const state = room.play?.state as WordsState;
    const match = `${code} ${room.table.match}`;
    const hints = await hintsFrom(state, room.game as WordsGame, match, requester);
    if (isRefusal(hints)) return hints;
    lines.set(match, hints);
    const step = hints.get(keyOf(state));
    if (!step) throw new Error('A line does not begin where it was asked for.');

    // The room may have gone to sleep during the search.
    const awake = await rooms.open(code);
    if (!awake) return refuse('wrong-phase', 'words.hint.no-match');
    const marked = await awake.act((latest, context) =>
      markMatch(latest, room.table.match, 'helped', context),
    );
    return marked.ok ? { ...step, moves: room.play?.moves[0] ?? 0 } : marked;
  };
}
