import { defineTables } from '@tumbletile/store';
import type { WordLanguage } from '@tumbletile/words/rules';

export interface DailyRows {
  puzzles: { language: WordLanguage; date: string; puzzle: string };
  tries: {
    language: WordLanguage;
    date: string;
    guest: string;
    room: string;
    /** Empty once the admin has taken the try out of the standings. */
    name: string;
    total: number;
    on_the_day: 0 | 1;
    score: number | null;
    finished_at: number | null;
    /** A JSON array, once the try is over. */
    words: string | null;
  };
  challenges: { id: string; replay: string; seat: number };
  /** The decks that each guest has met through a challenge. */
  challenge_decks: { guest: string; deck: string; challenge: string };
  /** Who made each challenge's link. The figures spare a list of them the reading of replays. */
  challengers: { guest: string; challenge: string; score: number; total: number; sent_at: number };
  challenge_results: {
    room: string;
    challenge: string;
    guest: string;
    name: string;
    practice: 0 | 1;
    helped: 0 | 1;
    score: number | null;
    finished_at: number | null;
  };
  groups: { id: string; language: WordLanguage; invite_hash: string; used_at: number };
  group_members: {
    group_id: string;
    guest: string;
    /** What the other members know it by, in place of the guest's id. */
    id: string;
    /** Rises in the order of joining. */
    number: number;
    name: string;
    /** The group's. Each member holds a copy, so that it is erased with the last of them. */
    title: string;
    joined_at: number;
  };
}

export const dailyTables = defineTables<DailyRows>({
  name: 'daily',
  tables: {
    puzzles: {},
    tries: { guest: 'guest' },
    challenges: {},
    challenge_decks: { guest: 'guest' },
    challengers: { guest: 'guest' },
    challenge_results: { guest: 'guest' },
    // 400, and the day for which a use may go unrecorded.
    groups: { expires: { column: 'used_at', days: 401 }, slice: 5 },
    group_members: { guest: 'guest' },
  },
  migrations: [
    // A database of format 1 has these already.
    `create table if not exists puzzles (date text primary key, puzzle text not null);
     create table if not exists tries (
       date text not null,
       guest text not null,
       room text not null,
       name text not null,
       total integer not null,
       on_the_day integer not null,
       score integer,
       finished_at bigint,
       primary key (guest, date)
     );
     create index if not exists tries_by_room on tries (room);
     create table if not exists challenges (
       id text primary key,
       replay text not null references replays on delete cascade,
       seat integer not null
     );
     create index if not exists challenges_by_replay on challenges (replay);`,

    `drop index if exists tries_by_score;
     create index tries_by_place on tries (date, on_the_day, score desc, finished_at);
     create table challenge_decks (
       guest text not null,
       deck text not null,
       challenge text not null references challenges on delete cascade,
       primary key (guest, deck)
     );
     create index challenge_decks_by_challenge on challenge_decks (challenge);`,

    // SQLite cannot change a primary key, so both tables are made anew.
    `alter table puzzles rename to english_puzzles;
     create table puzzles (
       language text not null,
       date text not null,
       puzzle text not null,
       constraint puzzles_by_date primary key (language, date)
     );
     insert into puzzles select 'en', date, puzzle from english_puzzles;
     drop table english_puzzles;

     alter table tries rename to english_tries;
     create table tries (
       language text not null,
       date text not null,
       guest text not null,
       room text not null,
       name text not null,
       total integer not null,
       on_the_day integer not null,
       score integer,
       finished_at bigint,
       words text,
       constraint tries_by_guest primary key (guest, language, date)
     );
     insert into tries (language, date, guest, room, name, total, on_the_day, score, finished_at)
     select 'en', date, guest, room, name, total, on_the_day, score, finished_at from english_tries;
     drop table english_tries;
     create index tries_by_room on tries (room);
     create index tries_by_place on tries (language, date, on_the_day, score desc, finished_at);

     create table challengers (
       guest text not null,
       challenge text not null references challenges on delete cascade,
       score integer not null,
       total integer not null,
       sent_at bigint not null,
       primary key (guest, challenge)
     );
     create index challengers_by_time on challengers (guest, sent_at);
     create index challengers_by_challenge on challengers (challenge);
     create table challenge_results (
       room text not null,
       challenge text not null references challenges on delete cascade,
       guest text not null,
       name text not null,
       practice integer not null,
       helped integer not null,
       score integer,
       finished_at bigint,
       primary key (room, challenge)
     );
     create index challenge_results_by_time on challenge_results (challenge, finished_at);
     create index challenge_results_by_guest on challenge_results (guest, challenge);

     create table groups (
       id text primary key,
       language text not null,
       invite_hash text not null,
       used_at bigint not null
     );
     create index groups_by_use on groups (used_at);
     create table group_members (
       group_id text not null references groups on delete cascade,
       guest text not null,
       id text not null,
       number integer not null,
       name text not null,
       title text not null,
       joined_at bigint not null,
       primary key (guest, group_id),
       unique (group_id, number)
     );`,
  ],
});
