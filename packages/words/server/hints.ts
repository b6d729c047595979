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
import { SingleFlight, roomOf, route } from '@tumbletile/server-kit';
import type { GuestCall, Route, Services } from '@tumbletile/server-kit';
import { LRUCache } from 'lru-cache';
import { refuse } from '../messages/index.ts';
import { boardAt, moveOf, type WordsGame, type WordsState } from '../rules/index.ts';
import { positionOf, type Hint, type Solution } from '../solver/index.ts';
import { hintSchema } from './answers.ts';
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

export function hintRoutes(services: Services, game: WordsGame, solver: Thread<Tasks>): Route[] {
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

  async function hint(call: GuestCall): Promise<Hint | Refusal> {
    const { guest, address } = call;
    const found = await roomOf(services, call);
    if (isRefusal(found)) return found;
    const { live, room } = found;
    const refusal = whyNoHint(room, guest, game);
    if (refusal) return refusal;

    const state = room.play?.state as WordsState;
    const match = `${live.code} ${room.table.match}`;
    const requester = { guest, address };
    const hints = await hintsFrom(state, room.game as WordsGame, match, requester);
    if (isRefusal(hints)) return hints;
    lines.set(match, hints);
    const step = hints.get(keyOf(state));
    if (!step) throw new Error('A line does not begin where it was asked for.');

    // The room may have gone to sleep during the search.
    const awake = (await services.rooms.open(live.code)) ?? live;
    const marked = await awake.act((latest, context) =>
      markMatch(latest, room.table.match, 'helped', context),
    );
    return marked.ok ? { ...step, moves: room.play?.moves[0] ?? 0 } : marked;
  }

  return [
    route({
      method: 'POST',
      path: '/api/rooms/:code/hint',
      summary: 'The next move of the best everyday line',
      description:
        'It marks the match as helped. A race, a classroom and a daily that counts answer `forbidden`.',
      who: 'guest',
      answer: hintSchema,
      handle: hint,
    }),
  ];
}
