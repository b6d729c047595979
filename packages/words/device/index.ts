import type { HostedGame } from '@tumbletile/device';
import { isRefusal } from '@tumbletile/protocol';
import { refuse } from '../messages/index.ts';
import type { WordsOptions } from '../rules/index.ts';
import { botMoveBy, wordsGame } from '../server/game.ts';
import { createHints, type Hints } from '../server/hints.ts';
import { summarise } from '../server/replay-summary.ts';
import { createReviews } from '../server/reviews.ts';
import { verdictIn } from '../server/verdicts.ts';
import { fetchLexicons } from './fetch-lexicons.ts';
import { LoadedLexicons } from './lexicons.ts';
import { Solver } from './solver.ts';

/** The server takes turns among those who ask. Here there is only one. */
const REQUESTER = { guest: '', address: '' };

const lexicons = new LoadedLexicons();
const solver = new Solver(lexicons);
const botMove = botMoveBy((turn) => solver.run('bot', turn));
const game = wordsGame(lexicons.get, undefined, botMove);
const reviews = createReviews(solver);
let hints: Hints | undefined;

export default {
  game,
  async prepare(options) {
    const { language = 'en' } = options as WordsOptions;
    try {
      if (!lexicons.files.has(language)) lexicons.add(language, await fetchLexicons(language));
    } catch {
      return refuse('not-found', 'words.device.no-dictionary');
    }
  },
  roomRoutes: {
    hint: ({ rooms, code, room, guest }) =>
      (hints ??= createHints(rooms, game, solver))(code, room, { ...REQUESTER, guest }),
  },
  replayRoutes: {
    review: ({ stored, query }) =>
      reviews(stored, query.has('seat') ? Number(query.get('seat')) : undefined, REQUESTER),
    verdict({ stored, query }) {
      const replay = summarise(stored);
      return isRefusal(replay)
        ? replay
        : { verdict: verdictIn(replay, query.get('word') ?? '', game) };
    },
  },
} satisfies HostedGame;
