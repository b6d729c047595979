/** Each of these runs alone and commits by itself, so a node that freezes holds no lock. */

export const CREATE = `
  with room as (
    insert into rooms select $1, 1, 1, $4
    where not exists (select from replays where room = $1::text)
    on conflict do nothing returning code
  ), entry as (
    insert into entries select code, 1, $2 from room
  ), membership as (
    insert into members select distinct code, unnest($3::text[]), $4::bigint from room
  )
  select code from room`;

/** Rooms are locked in the order of their codes, so two batches cannot deadlock. */
export const COMMIT = `
  with writes as (
    select * from json_to_recordset($1) as write (
      code text, seq integer, entries text[], at bigint, base integer, members text[], finished json
    )
  ), locked as (
    select writes.* from (select * from writes order by code collate "C") as writes
    cross join lateral (
      select from rooms where code = writes.code and seq = writes.seq for no key update
    ) as room
    where cardinality(entries) > 0
  ), applied as (
    update rooms
    set seq = locked.seq + cardinality(entries),
        base = coalesce(locked.base, rooms.base),
        used_at = at
    from locked where rooms.code = locked.code
    returning locked.*
  ), appended as (
    insert into entries
    select code, seq + place, entry
    from applied, unnest(entries) with ordinality as new (entry, place)
  ), departed as (
    delete from members using applied
    where applied.members is not null and room = code and guest <> all (applied.members)
  ), joined as (
    insert into members select distinct code, unnest(members), at from applied
    on conflict (room, guest) do update set since = excluded.since
  ), matches as (
    select code, at, finished.* from applied, json_to_recordset(applied.finished) as finished (
      id text, match integer, replay text, "publicFrom" bigint, owner text, score integer
    )
  ), kept as (
    insert into replays (id, room, match, public_from, owner, finished_at, replay)
    select id, code, match, "publicFrom", owner, at, replay from matches on conflict do nothing
  ), scored as (
    update tries set score = first.score, finished_at = at
    from (
      select distinct on (code) * from matches where score is not null order by code, match
    ) as first
    where room = code and tries.score is null
  )
  select code from applied
  union all
  select code from writes
  where cardinality(entries) = 0 and seq = (select seq from rooms where code = writes.code)`;

export const READ = `
  select seq, (
    select coalesce(json_agg(entry order by entries.seq), '[]') from entries
    where room = code and entries.seq > case
      when $2 = rooms.seq or exists (select from entries where room = code and seq = $2 + 1) then $2
      else base - 1
    end
  ) as entries
  from rooms where code = $1`;

export const SEQS = 'select code, seq from rooms where code = any ($1)';

export const TRIM = `
  delete from entries using rooms where code = $1 and room = code and entries.seq < base`;

export const SWEEP_EXPIRED = `
  with gone as (
    delete from rooms where code in (
      select code from rooms where used_at < $1 limit 200 for update skip locked
    ) returning code
  ), emptied as (
    delete from entries using gone where room = code
  )
  select code from gone`;

/** Trims the next few rooms after the code `$1`, and names the last of them. */
export const SWEEP_SUPERSEDED = `
  with slice as (
    select code, base from rooms where code > $1 order by code limit 200
  ), trimmed as (
    delete from entries where ctid = any (array(
      select old.ctid from slice cross join lateral (
        select ctid from entries where room = code and seq < base for update skip locked
      ) as old
    ))
  )
  select max(code) as last from slice`;
