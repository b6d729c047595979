/// <reference lib="dom" />
import type { StoredReplay } from '@tumbletile/store';
import type { RoomLog, RoomRecord, RoomWrite } from '@tumbletile/store/room-log';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

interface Schema extends DBSchema {
  /** `base` is the `seq` of the first entry that is kept. */
  rooms: { key: string; value: { seq: number; base: number; usedAt: number } };
  entries: { key: [code: string, seq: number]; value: string };
  replays: { key: string; value: StoredReplay; indexes: { room: string } };
}

const TABLES = ['rooms', 'entries', 'replays'] as const;

const entriesOf = (code: string, from = 0, to = Infinity): IDBKeyRange =>
  IDBKeyRange.bound([code, from], [code, to]);

/** Rooms and their replays in IndexedDB, whose transactions keep two tabs from both writing a move. */
export class DeviceStore implements RoomLog {
  #database: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(private readonly name: string) {}

  async create(code: string, entry: string, _members: string[], at: number): Promise<boolean> {
    const [created = false] = await this.commit([{ code, seq: 0, entries: [entry], at }]);
    return created;
  }

  async commit(writes: readonly RoomWrite[]): Promise<boolean[]> {
    const transaction = (await this.#open()).transaction(TABLES, 'readwrite');
    const rooms = transaction.objectStore('rooms');
    const entries = transaction.objectStore('entries');
    const replays = transaction.objectStore('replays');

    async function apply(write: RoomWrite): Promise<boolean> {
      const { code, seq, at, finished = [] } = write;
      const stored = (await rooms.get(code)) ?? { seq: 0, base: 1 };
      if (stored.seq !== seq) return false;
      const { base = stored.base } = write;
      await Promise.all([
        rooms.put({ seq: seq + write.entries.length, base, usedAt: at }, code),
        ...write.entries.map((entry, index) => entries.put(entry, [code, seq + 1 + index])),
        base > stored.base && entries.delete(entriesOf(code, 0, base - 1)),
        ...finished.map((match) => replays.put({ ...match, room: code }, match.id)),
      ]);
      return true;
    }

    const [applied] = await Promise.all([Promise.all(writes.map(apply)), transaction.done]);
    return applied;
  }

  async read(code: string, after = 0): Promise<RoomRecord | null> {
    const transaction = (await this.#open()).transaction(['rooms', 'entries']);
    const [room, entries] = await Promise.all([
      transaction.objectStore('rooms').get(code),
      transaction.objectStore('entries').getAll(entriesOf(code, after + 1)),
    ]);
    return room ? { seq: room.seq, usedAt: room.usedAt, entries } : null;
  }

  async seqs(codes: readonly string[]): Promise<Map<string, number>> {
    const database = await this.#open();
    const found = codes.map(async (code) => {
      const room = await database.get('rooms', code);
      return room ? [[code, room.seq] as const] : [];
    });
    return new Map((await Promise.all(found)).flat());
  }

  async touch(codes: readonly string[], usedAt: number): Promise<void> {
    const touchOne = async (code: string): Promise<void> => {
      const { store, done } = (await this.#open()).transaction('rooms', 'readwrite');
      const room = await store.get(code);
      await Promise.all([room && store.put({ ...room, usedAt }, code), done]);
    };
    await Promise.allSettled(codes.map(touchOne));
  }

  async replay(id: string): Promise<StoredReplay | undefined> {
    return (await this.#open()).get('replays', id);
  }

  /** With its replays. */
  async delete(code: string): Promise<void> {
    const transaction = (await this.#open()).transaction(TABLES, 'readwrite');
    const replays = transaction.objectStore('replays');
    const ids = await replays.index('room').getAllKeys(code);
    await Promise.all([
      transaction.objectStore('rooms').delete(code),
      transaction.objectStore('entries').delete(entriesOf(code)),
      ...ids.map((id) => replays.delete(id)),
      transaction.done,
    ]);
  }

  async clear(): Promise<void> {
    const database = await this.#open();
    await Promise.all(TABLES.map((table) => database.clear(table)));
  }

  /** A browser may close the connection at any time, as Safari does to a tab in the background. */
  #open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => (this.#database = undefined);
    return (this.#database ??= openDB<Schema>(this.name, 1, {
      upgrade(database) {
        database.createObjectStore('rooms');
        database.createObjectStore('entries');
        database.createObjectStore('replays').createIndex('room', 'room');
      },
      // A later version's tab cannot change the format while this one holds it open.
      blocking(_version, _wanted, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).catch((error: unknown) => {
      forget();
      throw error;
    }));
  }
}
