import { setImmediate } from 'node:timers/promises';
import type { Room } from '@tumbletile/engine';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import { eraseGuests, eraseRooms, signOutEverywhere, type Services } from '@tumbletile/server-kit';
import { classQueries } from './class-queries.ts';
import { homeworkTables } from './tables.ts';

/** Of each teacher's latest rooms, this many are searched for a pupil who finished no round there. */
const LESSONS_SEARCHED = 50;
const UNFINISHED_ROOMS = 1000;

/** Those of the rounds' rooms that are still theirs: the code of one that has expired is used again. */
async function roomsOfRounds(
  { store, rooms }: Services,
  column: 'pupil' | 'assignment',
  id: string,
): Promise<string[]> {
  const played = await store
    .queries(homeworkTables)
    .selectFrom('pupil_rounds')
    .select(['room', 'host'])
    .distinct()
    .where(column, '=', id)
    .execute();
  const codes: string[] = [];
  for (const { room, host } of played) {
    if (room === null) continue;
    const replay = await store.replays.latest(room);
    const found = replay ? null : await rooms.look(room);
    const owner = replay?.owner ?? (found && !isRefusal(found) && found.table.host);
    if (owner === host) codes.push(room);
    await setImmediate();
  }
  return codes;
}

function guestsOf({ table: { seats, former } }: Room): unknown[] {
  return [...seats, ...former].flatMap((player) => [
    player.guest,
    'formerGuest' in player && player.formerGuest,
  ]);
}

/** The rooms that these hosts have open, and in which one of the pupils has sat. */
async function openRoomsWith(
  { store, rooms }: Services,
  pupils: readonly string[],
  hosts: readonly string[],
  searched: number,
): Promise<string[]> {
  const codes: string[] = [];
  for (const host of hosts) {
    for (const code of await store.rooms.of(host, searched)) {
      const room = await rooms.look(code);
      if (!room || isRefusal(room) || room.table.host !== host) continue;
      if (pupils.some((pupil) => guestsOf(room).includes(pupil))) codes.push(code);
    }
  }
  return codes;
}

/** Every room and replay that names these pupils goes: their homework, and the lessons they sat in. */
async function eraseRoomsOf(services: Services, id: string, pupils: string[]): Promise<void> {
  // Nothing new can be played while the rooms are gathered.
  const db = services.store.queries(homeworkTables);
  const shutOut = async (pupil: string): Promise<void> => {
    await db.updateTable('pupils').set({ key_start: '' }).where('id', '=', pupil).execute();
    await signOutEverywhere(services, pupil);
  };
  await Promise.all(pupils.map(shutOut));
  const teachers = await classQueries(services.store).teachers(id);
  await eraseRooms(services, await openRoomsWith(services, pupils, teachers, LESSONS_SEARCHED));
  for (const pupil of pupils) {
    await eraseRooms(services, await roomsOfRounds(services, 'pupil', pupil));
    await eraseRooms(services, await openRoomsWith(services, [pupil], [pupil], UNFINISHED_ROOMS));
  }
}

export async function erasePupil(
  services: Services,
  { id, class: classId }: { id: string; class: string },
): Promise<Refusal | undefined> {
  await eraseRoomsOf(services, classId, [id]);
  return (await eraseGuests(services, [id])) ?? undefined;
}

/** The class's own row goes last, so that a deletion that fails can be asked for again. */
export async function eraseClass(services: Services, id: string): Promise<Refusal | undefined> {
  const { store } = services;
  const pupils = (await classQueries(store).roster(id)).map((pupil) => pupil.id);
  await eraseRoomsOf(services, id, pupils);
  const refusal = pupils.length > 0 && (await eraseGuests(services, pupils));
  if (refusal) return refusal;
  await store.queries(homeworkTables).deleteFrom('classes').where('id', '=', id).execute();
  await store.scrub();
}

export async function eraseAssignment(services: Services, id: string): Promise<void> {
  const { store } = services;
  const db = store.queries(homeworkTables);
  // No new round can begin while the rooms are gathered.
  await db.updateTable('assignments').set({ closes_at: 0 }).where('id', '=', id).execute();
  await eraseRooms(services, await roomsOfRounds(services, 'assignment', id));
  await db.deleteFrom('assignments').where('id', '=', id).execute();
  await store.scrub();
}

/** A teacher takes the classes that she made with her, and a pupil whom the admin deletes her rooms. */
export async function eraseWithGuest(services: Services, guest: string): Promise<void> {
  const found = await classQueries(services.store).pupil(guest, services.clock.now());
  if (found) await eraseRoomsOf(services, found.own.id, [guest]);
  const classes = services.store.queries(homeworkTables).selectFrom('classes').select('id');
  for (const { id } of await classes.where('owner', '=', guest).execute()) {
    const refusal = await eraseClass(services, id);
    if (refusal) throw new Error(`A class could not be erased. ${refusal.message}`);
  }
}
