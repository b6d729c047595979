import { spell } from '@tumbletile/lexicon/reader';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import { eraseRooms, route, SingleFlight } from '@tumbletile/server-kit';
import type { GuestCall, Quota, Route, Services } from '@tumbletile/server-kit';
import { LONGEST_LIST_WORD } from '@tumbletile/words/rules';
import { sql } from 'kysely';
import * as z from 'zod';
import { refuse } from '../../messages/index.ts';
import { answerWord, isFor, isOpen } from '../../rules/homework/index.ts';
import type { NextRound, SpellingRound } from '../../rules/homework/index.ts';
import { asPupil } from './access.ts';
import { classQueries, type PupilRow } from './class-queries.ts';
import { homeworkOf, openRound, spellingRoundOf, wordsToDeal, type Homework } from './dealing.ts';
import { latestRound, roundsOf, type RoundRow } from './round-queries.ts';
import { nextRoundSchema, spellingRoundSchema } from './schemas.ts';
import { marksText } from './stored-marks.ts';
import { homeworkTables } from './tables.ts';

const tooMany: Quota['refuse'] = (wait) => refuse('rate-limited', 'homework.rest', wait);
const PUPILS_ROUNDS: Quota = { count: 200, minutes: 5, perDay: 500, refuse: tooMany };
/** Far above what one pupil can use, so that she cannot stop her school's homework. */
const SCHOOLS_ROUNDS: Quota = { count: 2000, minutes: 5, perDay: 10_000, refuse: tooMany };

const answerSchema = z.object({
  round: z.string().max(64),
  step: z.int().describe('The round’s `step`. An answer to any other changes nothing.'),
  spelling: z
    .string()
    .max(LONGEST_LIST_WORD)
    .transform((typed) => spell(typed, { exactLetters: true }))
    .pipe(z.string().regex(/^[\p{L}\p{M}' -]+$/u, 'must be letters')),
});

export function playRoutes(services: Services): Route[] {
  const { store, rooms, clock, quotas } = services;
  const db = store.queries(homeworkTables);
  /** A double tap begins one round. Between nodes, the round's key decides. */
  const beginnings = new SingleFlight<NextRound | Refusal>();

  /** For a pupil who has been set the route's `:id`, while it is open. */
  function withHomework<Made extends GuestCall, Answer>(
    handle: (pupil: PupilRow, homework: Homework, call: Made) => Promise<Answer | Refusal>,
  ): (call: Made) => Promise<Answer | Refusal> {
    return asPupil<Made, Answer>(services, async ({ pupil }, call) => {
      const all = await classQueries(store).assignments(pupil.class);
      const assignment = all.find((one) => one.id === call.params.id && isFor(one, pupil.id));
      if (!assignment) return refuse('not-found', 'homework.no-assignment');
      if (!isOpen(assignment, clock.now())) return refuse('forbidden', 'homework.closed');
      return handle(pupil, homeworkOf(assignment, all), call);
    });
  }

  /** The round that she is in the middle of. Its room may have expired since. */
  async function resume(homework: Homework, row: RoundRow): Promise<NextRound | null> {
    if (row.pending === null) return null;
    if (row.room === null) return { spelling: spellingRoundOf(homework, row) };
    const room = await rooms.look(row.room);
    return room && (isRefusal(room) || room.table.host === row.pupil) ? { code: row.room } : null;
  }

  /** Whether this became the pupil's round. If not, its room goes. */
  async function claim(row: RoundRow): Promise<boolean> {
    // Erasing begins by closing the homework or voiding the card, and would miss a later room.
    const isWanted = sql`exists (select 1 from assignments where id = ${row.assignment}
      and (closes_at is null or closes_at <> 0))
      and exists (select 1 from pupils where id = ${row.pupil} and key_start <> '')`;
    let claimed = false;
    try {
      return (claimed = await store.writeIf(homeworkTables.insert('pupil_rounds', row), isWanted));
    } finally {
      if (!claimed && row.room) await eraseRooms(services, [row.room]);
    }
  }

  async function play(
    pupil: PupilRow,
    homework: Homework,
    call: GuestCall,
  ): Promise<NextRound | Refusal> {
    const { id: assignment, mode } = homework.assignment;
    const last = await latestRound(store, pupil.id, assignment);
    const resumed = last && (await resume(homework, last));
    if (resumed) return resumed;

    const words = wordsToDeal(homework, await roundsOf(store, pupil.id));
    if (words.length === 0) return { done: true };
    const refusal =
      (await quotas.take(PUPILS_ROUNDS, pupil.id)) ??
      (await quotas.take(SCHOOLS_ROUNDS, call.address));
    if (refusal) return refusal;

    const number = (last?.number ?? 0) + 1;
    const id = `${assignment}-${number}`;
    const room =
      mode === 'tiles' ? await openRound(services, pupil, homework, { id, words }) : null;
    if (isRefusal(room)) return room;
    const row: RoundRow = {
      pupil: pupil.id,
      id,
      assignment,
      number,
      room,
      host: room && pupil.id,
      pending: JSON.stringify(words),
      marks: '',
      step: 0,
      marked_at: clock.now(),
    };
    if (await claim(row))
      return room ? { code: room } : { spelling: spellingRoundOf(homework, row) };
    const rival = await latestRound(store, pupil.id, assignment);
    if (rival && rival.number >= number) return play(pupil, homework, call);
    await store.scrub();
    return refuse('not-found', 'homework.no-assignment');
  }

  async function answer(
    pupil: PupilRow,
    homework: Homework,
    { body }: GuestCall<z.output<typeof answerSchema>>,
  ): Promise<SpellingRound | Refusal> {
    const row = await latestRound(store, pupil.id, homework.assignment.id);
    if (
      row?.id !== body.round ||
      row.room !== null ||
      row.pending === null ||
      row.step !== body.step
    )
      return refuse('stale', 'homework.moved-on');
    const { words, marks } = spellingRoundOf(homework, row);
    const next = answerWord({ pending: words.map(({ word }) => word), marks }, body.spelling);
    const stored = await db
      .updateTable('pupil_rounds')
      .set({
        pending: next.pending.length > 0 ? JSON.stringify(next.pending) : null,
        marks: marksText(next.marks),
        step: row.step + 1,
        marked_at: clock.now(),
      })
      .where('pupil', '=', row.pupil)
      .where('id', '=', row.id)
      .where('step', '=', row.step)
      .returningAll()
      .executeTakeFirst();
    return stored ? spellingRoundOf(homework, stored) : refuse('stale', 'homework.moved-on');
  }

  return [
    route({
      method: 'POST',
      path: '/api/assignments/:id/play',
      summary: 'A pupil’s present round of her homework, or else her next',
      description:
        'The tile game gives a room in which the round is being played, and spelling mode the round itself.',
      who: 'guest',
      answer: nextRoundSchema,
      handle: withHomework((pupil, homework, call) =>
        beginnings.share(`${pupil.id} ${homework.assignment.id}`, () =>
          play(pupil, homework, call),
        ),
      ),
    }),
    route({
      method: 'POST',
      path: '/api/assignments/:id/answers',
      summary: 'Spells the present word of a round of spelling',
      description: 'It is `stale` if the round has moved on, as on her other device.',
      who: 'guest',
      body: answerSchema,
      answer: spellingRoundSchema,
      handle: withHomework(answer),
    }),
  ];
}
