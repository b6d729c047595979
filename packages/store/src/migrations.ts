import { StoreError } from './error.ts';
import type { FeatureTables } from './feature-tables.ts';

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
`;

const SECOND_TABLES = `
  alter table members add column finished integer not null default 0;
  drop index members_by_guest;
  create index members_by_guest on members (guest, finished, since);

  create index transfers_by_age on transfers (expires_at);

  create table feature_formats (feature text primary key, format integer not null);
  create table write_check (padding text not null);
  create table sweep_clock (trusted bigint, doubted bigint not null, swept bigint);
  insert into sweep_clock (trusted, doubted)
  select max(used_at), 0 from (select used_at from guests union all select used_at from rooms) as uses;
`;

const THIRD_TABLES = `
  alter table guests add column managed integer not null default 0;
  alter table guests add column name text;
  alter table guests add column recovery_hash text;
  create unique index guests_by_recovery on guests (recovery_hash) where recovery_hash is not null;

  alter table tokens add column label text;
  alter table tokens add column seen_at bigint not null default 0;

  alter table rooms add column leisurely integer not null default 0;

  create table chat (
    id text primary key,
    room text not null references rooms (code) on delete cascade,
    place integer not null,
    guest text not null references guests on delete cascade,
    said text not null
  );
  create index chat_by_room on chat (room, place);
  create index chat_by_guest on chat (guest);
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
  {
    sqlite: `
      -- Format 1 brought this table up to date only now and then.
      update rooms set seq = last.seq, used_at = max(used_at, last.at)
      from (select room, max(id), seq, at from log group by room) as last
      where code = last.room;

      create table entries (
        room text not null,
        seq integer not null,
        entry text not null,
        primary key (room, seq)
      ) without rowid;
      insert into entries
      select room, log.seq, entry from log join rooms on code = room
      where log.seq >= base order by room, log.seq;

      drop table log;
      drop table settled;
      alter table rooms drop column oldest;
      alter table rooms drop column head;
      ${SECOND_TABLES}`,
    postgres: `
      drop table socket_io_attachments;
      delete from entries using rooms where room = code and entries.seq < base;
      ${SECOND_TABLES}`,
  },
  { sqlite: THIRD_TABLES, postgres: THIRD_TABLES },
];

export const FORMAT = MIGRATIONS.length;

function refuseNewer(found: number, known: number, whose = ''): void {
  if (found <= known) return;
  throw new StoreError(
    `The data was written by a newer Tumbletile (${whose}format ${found}; this one reads up to ${known}), so upgrade this one or restore a backup.`,
  );
}

/** The scripts that bring the core tables from their format to the present one. */
export function migrationsAfter(format: number, dialect: Dialect): string[] {
  refuseNewer(format, FORMAT);
  return MIGRATIONS.slice(format).map((migration) => migration[dialect]);
}

export interface FeatureFormat {
  feature: string;
  format: number;
}

export const FEATURE_FORMATS = 'select feature, format from feature_formats';

/** The scripts that bring each feature's tables up to date, and record that. */
export function featureMigrations(
  features: readonly FeatureTables[],
  stored: readonly FeatureFormat[],
): string[] {
  return features.flatMap(({ name, migrations }) => {
    const format = stored.find(({ feature }) => feature === name)?.format ?? 0;
    refuseNewer(format, migrations.length, `${name} `);
    const record = `insert into feature_formats values ('${name}', ${migrations.length})
      on conflict (feature) do update set format = excluded.format`;
    return format === migrations.length ? [] : [...migrations.slice(format), record];
  });
}
