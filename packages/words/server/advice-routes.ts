import { isRefusal } from '@tumbletile/protocol';
import { readReplay, roomOf, route, type Route, type Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import { areTiles, DECK_SIZES, type WordsGame } from '../rules/index.ts';
import { hintSchema, reviewSchema, verdictSchema } from './answers.ts';
import { createHints } from './hints.ts';
import { summarise } from './replay-summary.ts';
import { createReviews, type KnownLines } from './reviews.ts';
import type { Tasks } from './tasks.ts';
import type { Thread } from './thread.ts';
import { verdictIn } from './verdicts.ts';

const seatSchema = z
  .string()
  .regex(/^\d{1,4}$/)
  .describe('A seat of the match, from 0.');

export function adviceRoutes(
  services: Services,
  game: WordsGame,
  solver: Thread<Tasks>,
  knownLines: KnownLines,
): Route[] {
  const hints = createHints(services.rooms, game, solver);
  const reviews = createReviews(solver, knownLines);

  return [
    route({
      method: 'POST',
      path: '/api/rooms/:code/hint',
      summary: 'The next move of the best everyday line',
      description:
        'It marks the match as helped. A race, a classroom and a daily that counts answer `forbidden`.',
      who: 'guest',
      answer: hintSchema,
      async handle(call) {
        const { guest, address } = call;
        const found = await roomOf(services, call);
        return isRefusal(found) ? found : hints(found.live.code, found.room, { guest, address });
      },
    }),
    route({
      method: 'GET',
      path: '/api/replays/:id/review',
      summary: 'The best that could be made of a finished word game’s deck, and where it was lost',
      who: 'anyone',
      query: z.object({ seat: seatSchema.optional() }),
      answer: reviewSchema,
      async handle({ guest, params, query, address }) {
        const stored = await readReplay(services, params.id, guest);
        if (isRefusal(stored)) return stored;
        const seat = query.seat === undefined ? undefined : Number(query.seat);
        return reviews(stored, seat, { guest: guest ?? address, address });
      },
    }),
    route({
      method: 'GET',
      path: '/api/replays/:id/verdict',
      summary: 'What scoring these tiles would do, by a finished word game’s own dictionary',
      description: 'It serves practice from a turning point, which the page plays by itself.',
      who: 'anyone',
      query: z.object({
        word: z
          .string()
          .min(1)
          .max(DECK_SIZES.max)
          .refine(areTiles)
          .describe('Tiles, as a board spells them.'),
      }),
      answer: verdictSchema,
      async handle({ guest, params, query }) {
        const replay = summarise(await readReplay(services, params.id, guest));
        return isRefusal(replay) ? replay : { verdict: verdictIn(replay, query.word, game) };
      },
    }),
  ];
}
