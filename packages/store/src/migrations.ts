import { StoreError } from './error.ts';

type Dialect = 'sqlite' | 'postgres';

const FIRST_TABLES = `
  create table guests (id text primary key, used_at bigint not null);
  create index guests_by_use on guests (used_at);

  create table tokens (
    hash text primary key,
    guest text not null references guests on delete cascade
  );
  create index tokens_by_guest on tokens (guest);

  create table transfers (
    hash text primary key,
    guest text not null references guests on delete cascade,
    expires_at bigint not null
  );
  create index transfers_by_guest on transfers (guest);

  create table members (
    room text not null references rooms (code) on delete cascade,
    guest text not null,
    since bigint not null,
    primary key (room, guest)
  );
  create index members_by_guest on members (guest, since);

  create table replays (
    id text primary key,
    room text not null,
    match integer not null,
    public_from bigint,
    owner text,
    finished_at bigint not null,
    replay text not null
  );
  create index replays_by_room on replays (room, match);
  create index replays_by_age on replays (finished_at);

  create table open_tables (game text primary key, room text not null);

  create table puzzles (date text primary key, puzzle text not null);

  create table tries (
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
  create index tries_by_room on tries (room);
  create index tries_by_score on tries (date, on_the_day, score);

  create table challenges (
    id text primary key,
    replay text not null references replays on delete cascade,
    seat integer not null
  );
  create index challenges_by_replay on challenges (replay);

  create table lists (
    id text primary key,
    owner text not null,
    saved_at bigint not null,
    used_at bigint not null,
    content text not null
  );
  create index lists_by_owner on lists (owner, saved_at);
  create index lists_by_use on lists (used_at);
`;

/** A database's format is the number of these that it has had. Add to the end; never edit one. */
const MIGRATIONS: readonly Record<Dialect, string>[] = [
  {
    sqlite: `
      create table rooms (
        code text not null unique,
        seq integer not null,
        base integer not null,
        -- The seq of its oldest entry in the log, and the id of its newest.
        oldest integer not null,
        head integer not null,
        used_at integer not null
      );
      create table log (
        id integer primary key,
        previous integer,
        room text not null,
        seq integer not null,
        at integer not null,
        entry text not null
      );
      create table settled (id integer not null);
      insert into settled values (0);
      ${FIRST_TABLES}`,
    postgres: `
      create table rooms (
        code text collate "C" primary key,
        seq integer not null,
        base integer not null,
        used_at bigint not null
      ) with (fillfactor = 70);
      create table entries (
        room text collate "C" not null,
        seq integer not null,
        entry text not null,
        primary key (room, seq)
      );
      -- Where socket.io's adapter puts the messages that are too long for a NOTIFY.
      create unlogged table socket_io_attachments (
        id bigserial primary key,
        created_at timestamptz default now(),
        payload bytea
      );
      ${FIRST_TABLES}`,
  },
];

export const FORMAT = MIGRATIONS.length;

/** The scripts that bring a database from its format to the present one. */
export function migrationsAfter(format: number, dialect: Dialect): string[] {
  if (format > FORMAT) {
    throw new StoreError(
      `The data was written by a newer Tumbletile (format ${format}; this one reads up to ${FORMAT}), so upgrade this one or restore a backup.`,
    );
  }
  return MIGRATIONS.slice(format).map((migration) => migration[dialect]);
}
