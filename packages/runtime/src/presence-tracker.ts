import { isMember, seatsOf, type Attendance, type GuestId, type Table } from '@tumbletile/engine';
import type { Presence } from '@tumbletile/protocol';
import type { Attendee } from './peers.ts';

/** A killed node says no goodbye, so what it announced lapses. */
const ANNOUNCEMENT_MS = 7000;

/** Who is in one room, on this node and on the others. */
export class PresenceTracker implements Attendance {
  /** A guest's connections are counted, so that an old one's late close does not mark them away. */
  readonly #local = new Map<GuestId, { connections: number; name: string | null }>();
  #remote: { node: string; here: Attendee[]; until: number }[] = [];
  #lastSeen: Map<GuestId, number> | null = null;

  constructor(private readonly awakeSince: number) {}

  get local(): Attendee[] {
    return Array.from(this.#local, ([guest, { name }]) => ({ guest, name }));
  }

  absentSince(guest: GuestId): number | null {
    if (this.#local.has(guest)) return null;
    if (this.#remote.some(({ here }) => here.some((attendee) => attendee.guest === guest)))
      return null;
    return this.#lastSeen?.get(guest) ?? this.awakeSince;
  }

  nameOf(guest: GuestId): string | null {
    return this.#local.get(guest)?.name ?? null;
  }

  arrive(guest: GuestId): void {
    const { connections = 0, name = null } = this.#local.get(guest) ?? {};
    this.#local.set(guest, { connections: connections + 1, name });
  }

  introduce(guest: GuestId, name: string): void {
    const entry = this.#local.get(guest);
    if (entry) entry.name = name;
  }

  depart(guest: GuestId, table: Table, now: number): void {
    const entry = this.#local.get(guest);
    if (!entry || --entry.connections > 0) return;
    this.#local.delete(guest);
    this.#saw(guest, table, now);
  }

  hear(node: string, here: Attendee[], table: Table, now: number): void {
    this.#forget((announcement) => announcement.node === node, table, now);
    if (here.length > 0) this.#remote.push({ node, here, until: now + ANNOUNCEMENT_MS });
  }

  /** Whether any announcement lapsed. */
  expire(table: Table, now: number): boolean {
    const count = this.#remote.length;
    if (count > 0) this.#forget(({ until }) => until <= now, table, now);
    return this.#remote.length < count;
  }

  presence(table: Table): Presence {
    const isAway = (guest: GuestId | null): boolean =>
      guest !== null && this.absentSince(guest) !== null;
    const watchers = new Map<GuestId, string | null>();
    for (const { guest, name } of [...this.local, ...this.#remote.flatMap(({ here }) => here)]) {
      if (seatsOf(table, guest).length === 0) watchers.set(guest, watchers.get(guest) ?? name);
    }
    return {
      away: table.seats.flatMap(({ guest }, seat) => (isAway(guest) ? [seat] : [])),
      hostAway: isAway(table.host),
      watchers: Array.from(watchers, ([id, name]) => ({ id, name })),
    };
  }

  #forget(
    which: (announcement: { node: string; until: number }) => boolean,
    table: Table,
    now: number,
  ): void {
    for (const { here } of this.#remote.filter(which))
      for (const { guest } of here) this.#saw(guest, table, now);
    this.#remote = this.#remote.filter((announcement) => !which(announcement));
  }

  #saw(guest: GuestId, table: Table, now: number): void {
    if (isMember(table, guest)) (this.#lastSeen ??= new Map()).set(guest, now);
  }
}
