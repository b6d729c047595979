import { isMember, type GuestId, type PresenceLookup, type Table } from '@tumbletile/engine';
import type { Presence } from '@tumbletile/protocol';
import type { Clock } from './clock.ts';
import type { Connection } from './connection.ts';
import type { PresentGuest } from './peers.ts';

/** A node that is killed cannot say so, so what it announced lapses. */
const ANNOUNCEMENT_TTL_MS = 7000;

interface Announcement {
  node: string;
  here: PresentGuest[];
  /** In elapsed time. */
  until: number;
}

/** Who is in one room, on this node and on the others. */
export class PresenceTracker implements PresenceLookup {
  /** A guest's connections are counted, so that an old one's late close does not mark them away. */
  readonly #local = new Map<GuestId, { connections: number; name: string | null }>();
  readonly #hidden = new Set<Connection>();
  #remote: Announcement[] = [];
  readonly #lastSeen = new Map<GuestId, number>();
  #countingFrom: number;

  constructor(private readonly clock: Clock) {
    this.#countingFrom = clock.now();
  }

  get local(): PresentGuest[] {
    return Array.from(this.#local, ([guest, { name }]) =>
      this.#isLookingHere(guest) ? { guest, name } : { guest, name, hidden: true },
    );
  }

  get localCount(): number {
    return this.#local.size;
  }

  absentSince(guest: GuestId): number | null {
    if (this.#local.has(guest)) return null;
    if (this.#remote.some(({ here }) => here.some((present) => present.guest === guest)))
      return null;
    return this.#lastSeen.get(guest) ?? this.#countingFrom;
  }

  /** Whether the guest has the room in view, on any node. */
  isLooking(guest: GuestId): boolean {
    const looks = (present: PresentGuest): boolean => present.guest === guest && !present.hidden;
    return this.#isLookingHere(guest) || this.#remote.some(({ here }) => here.some(looks));
  }

  /** Says whether that is a change. */
  setLooking(connection: Connection, looking: boolean): boolean {
    if (looking) return this.#hidden.delete(connection);
    const known = this.#hidden.has(connection);
    this.#hidden.add(connection);
    return !known;
  }

  /** Counts every absence from now, as no one is to blame for an outage or a wrong clock. */
  restartAbsences(): void {
    this.#lastSeen.clear();
    this.#countingFrom = this.clock.now();
  }

  nameOf(guest: GuestId): string | null {
    return this.#local.get(guest)?.name ?? null;
  }

  arrive(guest: GuestId): void {
    const { connections = 0, name = null } = this.#local.get(guest) ?? {};
    this.#local.set(guest, { connections: connections + 1, name });
  }

  introduce(guest: GuestId, name: string | null): void {
    const entry = this.#local.get(guest);
    if (entry) entry.name = name;
  }

  /** Drops the names that guests gave by `introduce`. Other nodes announce theirs again. */
  forgetNames(): void {
    for (const entry of this.#local.values()) entry.name = null;
  }

  depart(guest: GuestId, table: Table): void {
    const entry = this.#local.get(guest);
    if (!entry || --entry.connections > 0) return;
    this.#local.delete(guest);
    this.#saw(guest, table);
  }

  setRemote(node: string, here: PresentGuest[], table: Table): void {
    this.#forget((announcement) => announcement.node === node, table);
    if (here.length > 0)
      this.#remote.push({ node, here, until: this.clock.elapsed() + ANNOUNCEMENT_TTL_MS });
  }

  /** Drops the announcements that have expired, and says whether there were any. */
  expire(table: Table): boolean {
    const count = this.#remote.length;
    if (count > 0) this.#forget(({ until }) => until <= this.clock.elapsed(), table);
    return this.#remote.length < count;
  }

  snapshot(table: Table): Presence {
    const isAway = (guest: GuestId | null): boolean =>
      guest !== null && this.absentSince(guest) !== null;
    const seated = new Set(table.seats.map(({ guest }) => guest));
    const watchers = new Map<GuestId, string | null>();
    for (const { guest, name } of [...this.local, ...this.#remote.flatMap(({ here }) => here)])
      if (!seated.has(guest)) watchers.set(guest, watchers.get(guest) ?? name);
    return {
      away: table.seats.flatMap(({ guest }, seat) => (isAway(guest) ? [seat] : [])),
      hostAway: isAway(table.host),
      watchers: Array.from(watchers, ([id, name]) => ({ id, name })),
    };
  }

  #isLookingHere(guest: GuestId): boolean {
    let looking = this.#local.get(guest)?.connections ?? 0;
    for (const connection of this.#hidden) if (connection.guest === guest) looking--;
    return looking > 0;
  }

  #forget(which: (announcement: Announcement) => boolean, table: Table): void {
    for (const { here } of this.#remote.filter(which))
      for (const { guest } of here) this.#saw(guest, table);
    this.#remote = this.#remote.filter((announcement) => !which(announcement));
  }

  #saw(guest: GuestId, table: Table): void {
    if (isMember(table, guest)) this.#lastSeen.set(guest, this.clock.now());
  }
}
