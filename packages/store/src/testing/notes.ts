import { defineTables } from '../feature-tables.ts';
import type { Store } from '../store.ts';

interface NoteRows {
  notes: { id: string; owner: string; body: string | null; used_at: number };
  marks: { replay: string; guest: string; mark: number | null };
}

/** A made-up feature that uses every rule. */
export const noteTables = defineTables<NoteRows>({
  name: 'notes',
  migrations: [
    'create table notes (id text primary key, owner text, body text, used_at bigint)',
    `create table marks (
       replay text primary key references replays on delete cascade, guest text, mark integer
     )`,
  ],
  tables: {
    notes: { guest: 'owner', keepsGuest: true, expires: { column: 'used_at', days: 500 } },
    marks: { guest: 'guest' },
  },
});

export async function addNote(store: Store, id: string, owner: string, at: number): Promise<void> {
  const note = { id, owner, body: null, used_at: at };
  await store.queries(noteTables).insertInto('notes').values(note).execute();
}

export function notesIn(store: Store): Promise<NoteRows['notes'][]> {
  return store.queries(noteTables).selectFrom('notes').selectAll().orderBy('id').execute();
}

export function marksIn(store: Store): Promise<NoteRows['marks'][]> {
  return store.queries(noteTables).selectFrom('marks').selectAll().execute();
}
