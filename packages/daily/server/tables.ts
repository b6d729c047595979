import { defineTables } from '@tumbletile/store';

export interface DailyRows {
  puzzles: { date: string; puzzle: string };
  tries: {
    date: string;
    guest: string;
    room: string;
    name: string;
    total: number;
    on_the_day: 0 | 1;
    score: number | null;
    finished_at: number | null;
  };
  challenges: { id: string; replay: string; seat: number };
  /** The decks that each guest has met through a challenge. */
  challenge_decks: { guest: string; deck: string; challenge: string };
}

export const dailyTables = defineTables<DailyRows>({
  name: 'daily',
  tables: {
    puzzles: {},
    tries: { guest: 'guest' },
    challenges: {},
    challenge_decks: { guest: 'guest' },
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
  ],
});
