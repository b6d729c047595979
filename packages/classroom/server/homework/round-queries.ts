import type { MatchEnd } from '@tumbletile/runtime';
import type { RowWrite, Store } from '@tumbletile/store';
import type { WordsReplay } from '@tumbletile/words/rules';
import { sql } from 'kysely';
import { marksOfRound, type HomeworkLabel, type Mark } from '../../rules/homework/index.ts';
import { marksIn, marksText } from './stored-marks.ts';
import { homeworkTables, type HomeworkRows } from './tables.ts';

export type RoundRow = HomeworkRows['pupil_rounds'];

export interface MarkedRound {
  assignment: string | null;
  at: number;
  marks: Mark[];
}

/** Over ten years of weekly homework. It bounds what reading one pupil's record can cost. */
const ROUNDS_READ = 3000;

/** A pupil's latest rounds, the oldest first. They come as one text: making rows costs far more. */
export async function roundsOf(store: Store, pupil: string): Promise<MarkedRound[]> {
  const { rows } = await sql<{ rounds: string | null }>`
    select string_agg(
      marked_at || ';' || number || ';' || coalesce(assignment, '') || ';' || marks, '|'
    ) as rounds
    from (
      select marked_at, number, assignment, marks from pupil_rounds where pupil = ${pupil}
      order by marked_at desc limit ${ROUNDS_READ}
    ) as latest`.execute(store.queries(homeworkTables));
  return (rows[0]?.rounds?.split('|') ?? [])
    .map((round) => {
      const [at, number, assignment, marks = ''] = round.split(';');
      return {
        at: Number(at),
        number: Number(number),
        assignment: assignment || null,
        marks: marksIn(marks),
      };
    })
    .sort((a, b) => a.at - b.at || a.number - b.number);
}

export function latestRound(
  store: Store,
  pupil: string,
  assignment: string,
): Promise<RoundRow | undefined> {
  return store
    .queries(homeworkTables)
    .selectFrom('pupil_rounds')
    .selectAll()
    .where('pupil', '=', pupil)
    .where('assignment', '=', assignment)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** Takes a live lesson's rounds out of its pupils' records. */
export async function forgetLesson(store: Store, room: string, teacher: string): Promise<void> {
  const rounds = store.queries(homeworkTables).deleteFrom('pupil_rounds');
  await rounds.where('room', '=', room).where('host', '=', teacher).execute();
}

/** A round of homework was stored as it began. Playing its deck again changes nothing. */
function homeworkWrites({ code, room, replay, at }: MatchEnd, label: HomeworkLabel): RowWrite[] {
  if (replay.match > 1) return [];
  const marks = marksText(marksOfRound(replay as WordsReplay)[0] ?? []);
  const round = { pupil: room.table.host, id: label.round, room: code };
  return [homeworkTables.update('pupil_rounds', { pending: null, marks, marked_at: at }, round)];
}

/** A round of a live lesson counts for each player who is a pupil of its host. */
function lessonWrites({ code, room: { table }, replay, at }: MatchEnd): RowWrite[] {
  const boards = marksOfRound(replay as WordsReplay);
  return table.seats.flatMap(({ guest, formerGuest, removed }, seat) => {
    const pupil = guest ?? formerGuest;
    if (!pupil) return [];
    const write = homeworkTables.insert('pupil_rounds', {
      pupil,
      id: `${replay.id}-${seat}`,
      assignment: null,
      number: replay.match,
      room: code,
      host: table.host,
      pending: null,
      marks: marksText((!removed && boards[seat]) || []),
      step: 0,
      marked_at: at,
    });
    return { ...write, onlyIf: { table: 'taught', where: { pupil, teacher: table.host } } };
  });
}

export function markWrites(end: MatchEnd): RowWrite[] {
  const label = end.room.table.preset?.label;
  if (label?.kind === 'homework') return homeworkWrites(end, label as HomeworkLabel);
  const isLesson = end.replay.game === 'words' && (end.replay as WordsReplay).options.classroom;
  return isLesson ? lessonWrites(end) : [];
}
