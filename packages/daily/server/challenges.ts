import type { Deal } from '@tumbletile/engine';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import { openSolo } from '@tumbletile/runtime';
import { hashOf, readReplay, roomCodeSchema, route } from '@tumbletile/server-kit';
import type { Call, GuestCall, Quota, Route, Services } from '@tumbletile/server-kit';
import { optionsFor, valueOf, type WordsGame } from '@tumbletile/words/rules';
import { refuse } from '../messages/index.ts';
import {
  isPractice,
  type Challenge,
  type ChallengeLabel,
  type ChallengeLink,
  type PlayRequest,
  type SentChallenge,
  type StartedRoom,
} from '../rules/index.ts';
import { summarise, type ReplaySummary } from '@tumbletile/words/server/replay-summary.ts';
import * as z from 'zod';
import { challengeQueries, CHALLENGES_LISTED, RESULTS_LISTED } from './challenge-queries.ts';
import { challengeSchema, playSchema, sentChallengeSchema } from './schemas.ts';

interface ScoreToBeat {
  replay: ReplaySummary;
  from: string;
  score: number;
}

const ID_LENGTH = 20;
const NO_CHALLENGE = refuse('not-found', 'challenge.not-found');
const NEW_CHALLENGES: Quota = {
  count: 400,
  minutes: 5,
  perDay: 2000,
  refuse: (wait) => refuse('rate-limited', 'challenge.too-often', wait),
};
const seatSchema = z.object({ seat: z.int().default(0) });

function scoreToBeat(replay: ReplaySummary, seat: number): ScoreToBeat | Refusal {
  const from = replay.seats[seat]?.name;
  const score = replay.result.scores?.[seat];
  if (from === undefined || score === undefined) return refuse('bad-request', 'challenge.no-seat');
  return { replay, from, score };
}

const totalOf = ({ deck, options }: ReplaySummary): number => valueOf(deck, options.language);

export function challengeRoutes(services: Services, game: WordsGame): Route[] {
  const { rooms, clock, quotas } = services;
  const challenges = challengeQueries(services.store);

  async function issue(call: GuestCall<{ seat: number }>): Promise<ChallengeLink | Refusal> {
    const { guest, params, body, address } = call;
    const replay = summarise(await readReplay(services, params.id, guest));
    if (isRefusal(replay)) return replay;
    if (replay.publicFrom === null) return refuse('forbidden', 'challenge.private');
    if (replay.publicFrom > clock.now()) return refuse('forbidden', 'challenge.secret');
    const target = scoreToBeat(replay, body.seat);
    if (isRefusal(target)) return target;
    // A hash, as the replay's own id would show the deck. Asking again gives the same link.
    const id = hashOf(`challenge ${replay.id} ${body.seat}`).slice(0, ID_LENGTH);
    const tooMany = await quotas.take(NEW_CHALLENGES, address);
    if (tooMany) return tooMany;
    await challenges.save({ id, replay: replay.id, seat: body.seat });
    await challenges.markSeen({ guest, deck: replay.deck, challenge: id });
    const figures = { score: target.score, total: totalOf(replay) };
    await challenges.markSent({ guest, challenge: id, ...figures, sent_at: clock.now() });
    return { id };
  }

  async function list({ guest }: GuestCall): Promise<{ challenges: SentChallenge[] }> {
    const sent = (await challenges.sentBy(guest)).map(
      async ({ challenge, score, total, sent_at }) => {
        const results = await challenges.resultsOf(challenge);
        return { id: challenge, score, total, sentAt: sent_at, results };
      },
    );
    return { challenges: await Promise.all(sent) };
  }

  async function find({ params: { id } }: Call): Promise<ScoreToBeat | Refusal> {
    const challenge =
      typeof id === 'string' && /^[\da-f]+$/.test(id) ? await challenges.get(id) : null;
    if (!challenge) return NO_CHALLENGE;
    const replay = summarise(await readReplay(services, challenge.replay, null));
    return isRefusal(replay) ? NO_CHALLENGE : scoreToBeat(replay, challenge.seat);
  }

  async function describe(call: Call): Promise<Challenge | Refusal> {
    const target = await find(call);
    if (isRefusal(target)) return target;
    const { replay, from, score } = target;
    const options = optionsFor(replay.options, { seats: [], host: false });
    const practice = isPractice(replay.deal, replay.match) && { practice: true as const };
    const id = String(call.params.id);
    const isOwn = call.guest !== null && (await challenges.wasSentBy(id, call.guest));
    const results = isOwn ? await challenges.resultsOf(id) : [];
    return {
      from,
      score,
      helped: replay.helped,
      ...practice,
      total: totalOf(replay),
      options,
      ...(results.length > 0 && { results }),
    };
  }

  async function accept(call: GuestCall<PlayRequest>): Promise<StartedRoom | Refusal> {
    const { guest: host, params, body, address } = call;
    const target = await find(call);
    if (isRefusal(target)) return target;
    const { replay, from, score } = target;
    const tooMany = await quotas.take('rooms', address);
    if (tooMany) return tooMany;
    const challenge = String(params.id);
    const isNew = await challenges.markSeen({ guest: host, deck: replay.deck, challenge });
    const label: ChallengeLabel = { kind: 'challenge', from, score };
    const laterLabel: ChallengeLabel = { ...label, practice: true };
    const preset: Deal = { label: isNew ? label : laterLabel, laterLabel, content: replay.deck };
    const live = await openSolo(rooms, { game, options: replay.options, host, preset }, body.name);
    if (isRefusal(live)) return live;
    if (!(await challenges.wasSentBy(challenge, host))) {
      const attempt = { room: live.code, challenge, guest: host, name: body.name };
      await challenges.expectResult({ ...attempt, practice: isNew ? 0 : 1 });
    }
    return { code: live.code };
  }

  return [
    route({
      method: 'POST',
      path: '/api/replays/:id/challenges',
      summary: 'Makes a challenge to beat one seat’s score',
      description: 'It is `forbidden` while the replay is private.',
      who: 'starter',
      body: seatSchema,
      answer: z.object({ id: z.string().describe('Leads to neither the replay nor the deck.') }),
      handle: issue,
    }),
    route({
      method: 'GET',
      path: '/api/challenges',
      summary: 'The challenges that the caller made, with each friend’s result',
      description: `The latest ${CHALLENGES_LISTED}, each with its latest ${RESULTS_LISTED} results.`,
      who: 'unmanaged',
      answer: z.object({ challenges: z.array(sentChallengeSchema) }),
      handle: list,
    }),
    route({
      method: 'GET',
      path: '/api/challenges/:id',
      summary: 'A challenge',
      who: 'anyone',
      answer: challengeSchema,
      handle: describe,
    }),
    route({
      method: 'POST',
      path: '/api/challenges/:id',
      summary: 'Takes a challenge up, in a solitaire with the same tiles',
      who: 'unmanaged',
      body: playSchema,
      answer: roomCodeSchema,
      handle: accept,
    }),
  ];
}
