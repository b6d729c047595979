import { isNewUse, type Store } from '@tumbletile/store';
import type { Assignment, OwnClasses, RosterPupil } from '../../rules/homework/index.ts';
import { homeworkTables, type HomeworkRows, type Taught } from './tables.ts';

export type ClassRow = HomeworkRows['classes'];
export type PupilRow = HomeworkRows['pupils'];

export interface ClassQueries {
  /** Both count as a use of the class, recorded at most once a day. */
  taughtBy(teacher: string, id: string, now: number): Promise<ClassRow | undefined>;
  pupil(id: string, now: number): Promise<{ pupil: PupilRow; own: ClassRow } | undefined>;
  /** The latest first. */
  of(teacher: string): Promise<OwnClasses['classes']>;
  teachers(id: string): Promise<string[]>;
  teaches(teacher: string, pupil: string): Promise<boolean>;
  roster(id: string): Promise<RosterPupil[]>;
  /** The oldest first. */
  assignments(id: string): Promise<Assignment[]>;
}

function assignmentOf(row: HomeworkRows['assignments']): Assignment {
  return {
    id: row.id,
    ...(JSON.parse(row.content) as Omit<Assignment, 'id' | 'setAt' | 'until'>),
    setAt: new Date(row.set_at).toISOString(),
    until: row.closes_at === null ? null : new Date(row.closes_at).toISOString(),
  };
}

export function classQueries(store: Store): ClassQueries {
  const db = store.queries(homeworkTables).withTables<{ taught: Taught['taught'] }>();
  const taughtClasses = db.selectFrom('classes').innerJoin('class_teachers', 'class', 'id');

  async function used(row: ClassRow | undefined, now: number): Promise<ClassRow | undefined> {
    if (row && isNewUse(row.used_at, now))
      await store.tryWrite(
        db.updateTable('classes').set({ used_at: now }).where('id', '=', row.id),
      );
    return row;
  }

  return {
    async taughtBy(teacher, id, now) {
      const found = taughtClasses.selectAll('classes').where('id', '=', id);
      return used(await found.where('teacher', '=', teacher).executeTakeFirst(), now);
    },

    async pupil(id, now) {
      const pupil = await db
        .selectFrom('pupils')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirst();
      if (!pupil) return undefined;
      const found = db.selectFrom('classes').selectAll().where('id', '=', pupil.class);
      const own = await used(await found.executeTakeFirst(), now);
      return own && { pupil, own };
    },

    of: (teacher) =>
      taughtClasses
        .select(['id', 'title'])
        .where('teacher', '=', teacher)
        .orderBy('since', 'desc')
        .execute(),

    async teachers(id) {
      const rows = db.selectFrom('class_teachers').select('teacher').where('class', '=', id);
      return (await rows.execute()).map(({ teacher }) => teacher);
    },

    async teaches(teacher, pupil) {
      const rows = db.selectFrom('taught').select('pupil').where('pupil', '=', pupil);
      return (await rows.where('teacher', '=', teacher).execute()).length > 0;
    },

    roster: (id) =>
      db
        .selectFrom('pupils')
        .select(['id', 'name', 'card'])
        .where('class', '=', id)
        .orderBy('place')
        .execute(),

    async assignments(id) {
      const rows = db.selectFrom('assignments').selectAll().where('class', '=', id);
      return (await rows.orderBy('place').orderBy('id').execute()).map(assignmentOf);
    },
  };
}
