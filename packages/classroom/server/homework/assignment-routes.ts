import { needsExactLetters, spell } from '@tumbletile/lexicon/reader';
import { cleanedBy, isRefusal, withoutControls, type Refusal } from '@tumbletile/protocol';
import { randomHex, route } from '@tumbletile/server-kit';
import type { GuestCall, Quota, Route, Services } from '@tumbletile/server-kit';
import { DIFFICULTIES, entriesSchema, readList, wordLanguageFor } from '@tumbletile/words/rules';
import { sql } from 'kysely';
import * as z from 'zod';
import { refuse } from '../../messages/index.ts';
import { LONGEST_SENTENCE, MODES, type Task } from '../../rules/homework/index.ts';
import { titleFrom, titleSchema } from '../title.ts';
import { asTeacher, ID_BYTES } from './access.ts';
import { classQueries, type ClassRow } from './class-queries.ts';
import { eraseAssignment } from './erasing.ts';
import { NEW_PUPILS } from './roster.ts';
import { homeworkTables } from './tables.ts';

/** In one class. They bound what reading it costs: a year of 20 words a week is 800. */
const MOST = { assignments: 200, words: 4000, bytes: 1024 * 1024 };
const NEW_ASSIGNMENTS: Quota = { count: 200, minutes: 5, perDay: 1000, refuse: NEW_PUPILS.refuse };

const untilSchema = z
  .union(
    [z.iso.date(), z.iso.datetime({ offset: true })],
    '"until" must be a date or a time, as in ISO 8601.',
  )
  .nullable()
  .describe('A date lasts until it has ended everywhere. `null` is no end.');

function closingTime(until: string | null): number | null {
  if (until === null) return null;
  return Date.parse(until.includes('T') ? until : `${until}T23:59:59.999-12:00`);
}

const sentenceSchema = cleanedBy((sentence) =>
  sentence.length > LONGEST_SENTENCE
    ? refuse('bad-request', 'homework.long-sentence', { most: LONGEST_SENTENCE })
    : withoutControls(sentence).trim(),
);

const assignmentSchema = z.object({
  list: entriesSchema,
  title: titleSchema.default(''),
  pupils: z.array(z.string()).min(1).nullable().default(null).describe('Ids; or the whole class.'),
  until: untilSchema.default(null),
  mode: z.enum(MODES).default('tiles'),
  difficulty: z.enum(DIFFICULTIES).default('easy').describe('Of the tile game.'),
  faceUp: z.boolean().default(true).describe('Of the tile game.'),
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-[A-Za-z\d]{2,8}){0,2}$/, 'must be a language’s code, such as fr')
    .default('en'),
  exactLetters: z.boolean().optional().describe('On by itself if the list needs it.'),
  listOnly: z.boolean().default(false),
  sentences: z.record(z.string(), sentenceSchema).default({}).describe('By word, for spelling.'),
});
type Setting = z.output<typeof assignmentSchema>;

function taskOf(given: Setting): Task | Refusal {
  const { mode, difficulty, faceUp, language, listOnly } = given;
  const tiles = wordLanguageFor(language);
  const exactLetters = given.exactLetters ?? needsExactLetters(given.list, tiles);
  const spelling = { language: tiles, exactLetters };
  const list = readList(given.list, spelling);
  if (isRefusal(list)) return list;
  const listed = new Set(list);
  const sentences = Object.fromEntries(
    Object.entries(given.sentences)
      .map(([word, sentence]) => [spell(word, spelling), sentence] as const)
      .filter(([word, sentence]) => sentence && listed.has(word)),
  );
  return { list, mode, difficulty, faceUp, language, exactLetters, listOnly, sentences };
}

function isTooMuch(all: Task[]): boolean {
  const words = all.reduce((sum, { list }) => sum + list.length, 0);
  return (
    all.length > MOST.assignments || words > MOST.words || JSON.stringify(all).length > MOST.bytes
  );
}

export function assignmentRoutes(services: Services): Route[] {
  const { store, clock, quotas } = services;
  const db = store.queries(homeworkTables);
  const classes = classQueries(store);

  async function create(
    { id: classId }: ClassRow,
    { body, address }: GuestCall<Setting>,
  ): Promise<{ id: string } | Refusal> {
    const task = taskOf(body);
    if (isRefusal(task)) return task;
    const roster = (await classes.roster(classId)).map(({ id }) => id);
    if (body.pupils?.some((id) => !roster.includes(id)))
      return refuse('bad-request', 'homework.no-pupil');
    const pupils = body.pupils && roster.filter((id) => body.pupils?.includes(id));
    const refusal = await quotas.take(NEW_ASSIGNMENTS, address);
    if (refusal) return refusal;

    const row = {
      id: randomHex(ID_BYTES),
      class: classId,
      set_at: clock.now(),
      closes_at: closingTime(body.until),
      content: JSON.stringify({ title: body.title || titleFrom(task.list), pupils, ...task }),
    };
    const earlier = db.selectFrom('assignments').select('place').where('class', '=', classId);
    // Of two that are set at once, one gets the next place, and the other is counted again.
    for (;;) {
      const last = await earlier.orderBy('place', 'desc').executeTakeFirst();
      if (isTooMuch([...(await classes.assignments(classId)), task]))
        return refuse('forbidden', 'homework.most-assignments');
      const place = (last?.place ?? 0) + 1;
      const isFree = sql`not exists ${earlier.where('place', '>=', place)}`;
      if (await store.writeIf(homeworkTables.insert('assignments', { ...row, place }), isFree))
        return { id: row.id };
    }
  }

  /** For the teachers of the route's `:assignment`. */
  function withAssignment<Made extends GuestCall>(
    handle: (id: string, call: Made) => Promise<void>,
  ): (call: Made) => Promise<Refusal | undefined> {
    return asTeacher<Made, undefined>(services, async (found, call) => {
      const own = (await classes.assignments(found.id)).find(
        ({ id }) => id === call.params.assignment,
      );
      if (!own) return refuse('not-found', 'homework.no-assignment');
      await handle(own.id, call);
    });
  }

  return [
    route({
      method: 'POST',
      path: '/api/classes/:id/assignments',
      summary: 'Sets homework',
      description:
        'With only `list`, it is the tile game on easy decks, for everyone, with no end.',
      who: 'unmanaged',
      body: assignmentSchema,
      answer: z.object({ id: z.string() }),
      handle: asTeacher(services, create),
    }),
    route({
      method: 'PATCH',
      path: '/api/classes/:id/assignments/:assignment',
      summary: 'Changes when homework closes',
      who: 'unmanaged',
      body: z.object({ until: untilSchema }),
      handle: withAssignment(async (id, { body }) => {
        const change = { closes_at: closingTime(body.until) };
        await db.updateTable('assignments').set(change).where('id', '=', id).execute();
      }),
    }),
    route({
      method: 'DELETE',
      path: '/api/classes/:id/assignments/:assignment',
      summary: 'Erases homework, with its marks, rooms and replays',
      who: 'unmanaged',
      handle: withAssignment((id) => eraseAssignment(services, id)),
    }),
  ];
}
