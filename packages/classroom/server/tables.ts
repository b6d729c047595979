import { defineTables } from '@tumbletile/store';

export interface ClassroomRows {
  lists: {
    id: string;
    owner: string;
    /** JSON of `{title, words}`. */
    content: string;
    /** JSON of `{title, count}`, so that listing reads no words. Null in a list of format 1. */
    summary: string | null;
    saved_at: number;
    used_at: number;
  };
  /** `summary` is null for a match that was not a class's round. */
  class_rounds: { replay: string; teacher: string | null; summary: string | null };
}

/** 400, and the day for which a use may go unrecorded. */
const LIST_DAYS = 401;

export const classroomTables = defineTables<ClassroomRows>({
  name: 'classroom',
  tables: {
    lists: { guest: 'owner', keepsGuest: true, expires: { column: 'used_at', days: LIST_DAYS } },
    class_rounds: {},
  },
  migrations: [
    // A database of format 1 has this already.
    `create table if not exists lists (
       id text primary key,
       owner text not null,
       saved_at bigint not null,
       used_at bigint not null,
       content text not null
     );
     create index if not exists lists_by_owner on lists (owner, saved_at);
     create index if not exists lists_by_use on lists (used_at);`,
    `create table class_rounds (
       replay text primary key references replays (id) on delete cascade,
       teacher text,
       summary text
     );`,
    'alter table lists add column summary text',
  ],
});
