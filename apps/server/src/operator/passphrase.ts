import { scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import type { GuestId } from '@tumbletile/engine';
import { isRefusal } from '@tumbletile/protocol';
import { route, trySecret, type Route, type Services } from '@tumbletile/server-kit';
import { defineTables, type Store } from '@tumbletile/store';
import * as z from 'zod';
import { refuse } from '../messages/index.ts';

export const LONGEST_PASSPHRASE = 200;

/** The guests who have given a passphrase, each with a hash of the one that it gave. */
export const admissionTables = defineTables<{ admissions: { guest: string; phrase: string } }>({
  name: 'admissions',
  migrations: ['create table admissions (guest text primary key, phrase text not null)'],
  tables: { admissions: { guest: 'guest' } },
});

/** A phone's keyboard may add a space, curl an apostrophe, or compose an accent in its own way. */
export function normalPhrase(text: string): string {
  return text.normalize('NFKC').replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();
}

export interface Admissions {
  admits(guest: GuestId | null): Promise<boolean>;
  routes(services: Services): Route[];
}

export function createAdmissions(store: Store, passphrase: string | undefined): Admissions {
  const db = store.queries(admissionTables);
  const secret = normalPhrase(passphrase ?? '');
  let hashed: Promise<string> | undefined;
  // A slow hash, since a phrase that people can remember can be guessed from a quick one.
  const phraseHash = (): Promise<string> =>
    (hashed ??= promisify(scrypt)(secret, 'tumbletile passphrase', 32).then((bytes) =>
      (bytes as Buffer).toString('hex'),
    ));

  async function admits(guest: GuestId | null): Promise<boolean> {
    if (!secret || guest === null) return !secret;
    const own = db.selectFrom('admissions').select('phrase').where('guest', '=', guest);
    const row = await own.executeTakeFirst();
    return row !== undefined && row.phrase === (await phraseHash());
  }

  async function admit(guest: GuestId): Promise<void> {
    const phrase = await phraseHash();
    await db
      .insertInto('admissions')
      .values({ guest, phrase })
      .onConflict((conflict) => conflict.column('guest').doUpdateSet({ phrase }))
      .execute();
  }

  const routes = ({ quotas }: Services): Route[] => [
    route({
      method: 'POST',
      path: '/api/me/passphrase',
      summary: 'Gives a private server’s passphrase',
      description:
        'It lasts until the host changes the phrase. A wrong one is `forbidden`. A server with no passphrase takes any.',
      who: 'unmanaged',
      body: z.object({ passphrase: z.string().max(2 * LONGEST_PASSPHRASE) }),
      answer: z.object({ admitted: z.boolean() }),
      async handle({ guest, address, body }) {
        if (!secret) return { admitted: true };
        const given = normalPhrase(body.passphrase);
        const right = await trySecret(quotas, 'passphrase', { address, given, secret });
        if (isRefusal(right)) return right;
        if (!right) return refuse('forbidden', 'server.wrong-passphrase');
        await admit(guest);
        return { admitted: true };
      },
    }),
  ];

  return { admits, routes };
}
