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
export const COMMIT_STEPS = `
  writes as (
    select write.* from batch, json_to_recordset(list) as write (
      code text, seq integer, entries text[], at bigint, base integer,
      members text[], "over" boolean, leisurely boolean, finished json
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
        leisurely = coalesce(locked.leisurely::integer, rooms.leisurely),
        used_at = at
    from locked where rooms.code = locked.code
    returning locked.*
  ), appended as (
    insert into entries
    select code, seq + place, entry
    from applied, unnest(entries) with ordinality as new (entry, place)
    where base is null or seq + place >= base
  ), superseded as (
    delete from entries using applied
    where base is not null and room = code and entries.seq < base
  ), unsaid as (
    delete from chat using applied where applied.leisurely is false and room = code
  ), departed as (
    delete from members using applied
    where applied.members is not null and room = code and guest <> all (applied.members)
  ), joined as (
    insert into members
    select distinct code, unnest(members), at, ("over" is true)::integer from applied
    on conflict (room, guest) do update set since = excluded.since, finished = excluded.finished
  ), matches as (
    select code, at, finished.* from applied, json_to_recordset(applied.finished) as finished (
      id text, match integer, replay text, "publicFrom" bigint, owner text
    )
  ), kept as (
    insert into replays
    select id, code, match, "publicFrom", owner, at, replay from matches
    on conflict do nothing
  )`;

export const COMMIT_RESULT = `
  select code from applied
  union all
  select code from writes
  where cardinality(entries) = 0 and seq = (select seq from rooms where code = writes.code)`;

export const SEQS = 'select code, seq from rooms where code = any ($1) and seq > 0';

/** A room that is locked is being written to, which counts as a use. Waiting could deadlock. */
export const TOUCH = `
  update rooms set used_at = $2 where code in (
    select code from rooms where code = any ($1) for no key update skip locked
  )`;
