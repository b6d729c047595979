import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TestRoom } from '../testing/test-room.ts';
import { findDiscrepancy } from '../verify.ts';
import type { RoomCommand } from './commands.ts';
import { replayOf } from './replay-of.ts';
import { mergedId, staying, type Table } from './table.ts';

const GUESTS = ['ann', 'bob', 'cy', 'di', 'ed'];
const ANYONES = ['move', 'sit', 'rematch', 'leave', 'last-call', 'rename'];

const guest = fc.constantFrom(...GUESTS);
const player = fc.constantFrom(0, 0, 1, 1, 2, 2, 3, 4, 5);
const name = fc.constantFrom('Sam', 'Kim', 'sam', 'Rude');
const flag = fc.boolean();
const options = fc.record({
  shared: flag,
  supervised: flag,
  bids: fc.constant(1),
  seconds: fc.constant(100),
});
const of = (type: string, fields = {}) => fc.record({ type: fc.constant(type), ...fields });

const action = fc.oneof(
  { weight: 6, arbitrary: of('sit', { name, another: flag }) },
  { weight: 8, arbitrary: of('move', { seat: fc.nat(3) }) },
  { weight: 4, arbitrary: fc.oneof(of('start'), of('rematch')) },
  { weight: 4, arbitrary: fc.oneof(of('away'), of('back'), of('wait')) },
  { weight: 2, arbitrary: fc.oneof(of('leave'), of('leave', { player }), of('last-call')) },
  fc.oneof(of('add-bot'), of('stop'), of('settings', { locked: flag })),
  fc.oneof(of('remove', { player, forget: flag }), of('rename', { player, name })),
  fc.oneof(of('hand-to-bot', { player }), of('give-seat', { player, watcher: guest, all: flag })),
  fc.oneof(of('pass-host', { player }), of('put-out', { player })),
  { weight: 2, arbitrary: of('merge', { player, into: player }) },
  of('configure', { game: fc.constantFrom('bidding', 'plain'), options }),
);

function checkSeats({ table, room: { format } }: TestRoom): void {
  const present = staying(table);
  const distinct = (values: unknown[]): boolean => new Set(values).size === values.length;
  expect(present.length).toBeLessThanOrEqual(format.maxSeats);
  expect(distinct([...table.seats, ...table.benched, ...table.former].map(({ id }) => id))).toBe(
    true,
  );
  expect(distinct(present.map(({ id }) => mergedId(table, id)))).toBe(true);
  expect(distinct(present.map((seat) => seat.name.toLowerCase()))).toBe(true);
  const guests = table.seats.flatMap((seat) => seat.guest ?? []);
  expect(format.sharedDevice || distinct(guests)).toBe(true);
  expect(guests.filter((seated) => table.barred.includes(seated))).toEqual([]);
  expect(table.seats.filter((seat) => seat.left && seat.guest !== null)).toEqual([]);
  if (format.supervised) expect(guests).not.toContain(table.host);
}

function checkRoles(before: Table, { table, room, absent }: TestRoom): void {
  if (before.supervisor) expect(table.supervisor).toBe(before.supervisor);
  if (before.owner && absent.has(before.owner) && !table.supervisor)
    expect(table.owner).toBe(before.owner);
  if (before.owner && !before.supervisor && table.supervisor)
    expect(table.supervisor).toBe(before.owner);
  if (room.format.supervised) expect(table.host).toBe(table.supervisor);
  if (table.owner && !absent.has(table.owner)) expect(table.host).toBe(table.owner);
  expect(table.barred).not.toContain(table.host);
}

function checkSecrets(room: TestRoom): void {
  const { secret, finish, seats } = room.table;
  for (const viewer of [...GUESTS, null]) {
    const seen = room.seenBy(viewer);
    const own = [...seats.keys()].filter((seat) => viewer && seats[seat]?.guest === viewer);
    const text = JSON.stringify(seen);
    expect(text.includes((finish?.nextSecret ?? secret).value)).toBe(false);
    expect(GUESTS.filter((id) => text.includes(`"${id}"`))).toEqual([]);
    const shown = ((seen.view ?? []) as unknown[]).flatMap((points, seat) =>
      points === null ? [] : seat,
    );
    expect(own).toEqual(expect.arrayContaining(shown));
    if (room.room.format.privateReplays && viewer !== room.table.supervisor)
      expect(seen.replay).toBeNull();
  }
}

/** What a guest who is not the host may not have changed. */
function othersOf(table: Table, actor: string): unknown {
  const others = staying(table).filter((seat) => seat.guest !== actor);
  return [
    table.game,
    table.options,
    table.locked,
    table.barred,
    others.map(({ id, guest, name }) => [id, guest, name]),
  ];
}

test('whoever sends whatever, seats, roles and secrets stay with those they belong to', () => {
  const reached = new Set<string>();
  const steps = fc.array(
    fc.tuple(fc.constantFrom(...GUESTS, 'the host', 'the host', 'the host'), action),
    { minLength: 40, maxLength: 80 },
  );
  fc.assert(
    fc.property(fc.noBias(options), fc.noBias(steps), (chosen, actions) => {
      const room = new TestRoom(chosen);
      for (const [who, given] of actions) {
        const before = room.table;
        const actor = who === 'the host' ? before.host : who;
        if (given.type === 'away') room.goAway(actor);
        else if (given.type === 'back') room.comeBack(actor);
        else if (given.type === 'wait') room.wait(21_000);
        else if (!room.absent.has(actor)) {
          const { seat = 0 } = given as { seat?: number };
          const timing = {
            match: before.match,
            n: room.room.play?.moves[seat] ?? 0,
            move: { type: 'bid' },
          };
          const decision = room.send(actor, { ...timing, ...given } as unknown as RoomCommand);
          if (decision.ok && decision.entry) reached.add(given.type);
          if (decision.ok && given.type === 'move') expect(before.seats[seat]?.guest).toBe(actor);
          if (actor !== before.host) {
            expect(!decision.ok || ANYONES.includes(given.type)).toBe(true);
            // A benched player may take a seat that has come free.
            if (before.benched.length === 0)
              expect(othersOf(room.table, actor)).toEqual(othersOf(before, actor));
          }
        }
        if (room.wait(0).table === before) continue;
        const replay = before.finish ? null : replayOf(room.room);
        if (replay) expect(findDiscrepancy(replay, room.room.game)).toBeNull();
        checkSeats(room);
        checkRoles(before, room);
        checkSecrets(room);
      }
      expect(room.wake()).toEqual(room.room);
    }),
  );
  expect([...reached]).toEqual(
    expect.arrayContaining(['move', 'rematch', 'put-out', 'pass-host', 'merge']),
  );
});
