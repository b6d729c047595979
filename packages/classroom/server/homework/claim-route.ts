import { readKey, type Refusal } from '@tumbletile/protocol';
import { route, signIn, type Quota, type Route, type Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import { refuse } from '../../messages/index.ts';
import { KEY_GROUPS } from '../../rules/homework/index.ts';
import { classQueries } from './class-queries.ts';
import { isKeyOf, startOf } from './keys.ts';
import { homeworkTables } from './tables.ts';

const tooMany: Quota['refuse'] = (wait) => refuse('rate-limited', 'homework.key.too-many', wait);
/** Guesses at one card from one address. Past it, that card's right key is refused there too. */
const WRONG_FOR_CARD: Quota = { count: 10, minutes: 5, perDay: 100, refuse: tooMany };
/** A school is one address, so this never refuses a right key. */
const WRONG_FOR_ADDRESS: Quota = { count: 30, minutes: 5, refuse: tooMany };

const claimedSchema = z.object({ id: z.string(), name: z.string(), token: z.string() });
type Claimed = z.output<typeof claimedSchema>;

export function claimRoute(services: Services): Route {
  const { store, clock, quotas } = services;
  const pupils = store.queries(homeworkTables).selectFrom('pupils').selectAll();

  async function signInWith(key: string, address: string): Promise<Claimed | Refusal | null> {
    const cards = await pupils.where('key_start', '=', startOf(key)).execute();
    if (cards.length === 0) return null;
    const guesser = `${address} ${startOf(key)}`;
    const refusal = await quotas.check(WRONG_FOR_CARD, guesser);
    if (refusal) return refusal;
    for (const card of cards) {
      if (!(await isKeyOf(key, card))) continue;
      const guest = await signIn(services, card.id);
      // A card that was replaced meanwhile has had its tokens revoked, but for this one.
      const now = await classQueries(store).pupil(card.id, clock.now());
      return guest && now?.pupil.key_hash === card.key_hash ? { ...guest, name: card.name } : null;
    }
    return quotas.take(WRONG_FOR_CARD, guesser);
  }

  return route({
    method: 'POST',
    path: '/api/pupils/claim',
    summary: 'Signs a pupil in with the key on her card',
    description: 'Letter case, spaces and dashes do not matter. The key goes on working.',
    who: 'public',
    body: z.object({ key: z.string().max(100) }),
    answer: claimedSchema,
    async handle({ body, address }) {
      const key = readKey(body.key, KEY_GROUPS);
      return (
        (key === null ? null : await signInWith(key, address)) ??
        (await quotas.take(WRONG_FOR_ADDRESS, address)) ??
        refuse('not-found', 'homework.key.wrong')
      );
    },
  });
}
