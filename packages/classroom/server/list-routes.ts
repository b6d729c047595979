import type { GuestId } from '@tumbletile/engine';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import { randomHex, route } from '@tumbletile/server-kit';
import type { Call, GuestCall, Quota, Route, Services } from '@tumbletile/server-kit';
import { entriesSchema, listIn } from '@tumbletile/words/rules';
import * as z from 'zod';
import { refuse } from '../messages/index.ts';
import type { OwnLists, SavedList } from '../rules/index.ts';
import { listQueries, LISTS_PER_GUEST, type WordList } from './list-queries.ts';
import { titleFrom, titleSchema } from './title.ts';

const NEW_LISTS: Quota = {
  count: 100,
  minutes: 5,
  perDay: 1000,
  refuse: (wait) => refuse('rate-limited', 'class.lists.too-many', wait),
};
const ID_BYTES = 8;
const NO_LIST = refuse('not-found', 'class.lists.missing');

const SPELLING = {
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-[A-Z]{2})?$/, 'must be a tag such as "fr" or "pt-BR"')
    .optional()
    .describe('For voices, and for the dictionary. English if absent.'),
  exactLetters: z.boolean().optional().describe('The words keep their accents and signs.'),
  listOnly: z.boolean().optional().describe('Only these words score in its lessons.'),
};

const contentSchema = z
  .object({ title: titleSchema.default(''), words: entriesSchema, ...SPELLING })
  .transform(({ title, words: entries, language = 'en', exactLetters, listOnly }, context) => {
    const words = listIn(entries, { language: language.split('-')[0], exactLetters }, context);
    if (context.issues.length > 0) return z.NEVER;
    return {
      title: title || titleFrom(words),
      words,
      ...(language !== 'en' && { language }),
      ...(exactLetters && { exactLetters }),
      ...(listOnly && { listOnly }),
    };
  });

type Saving = GuestCall<z.output<typeof contentSchema>>;

const savedListSchema: z.ZodType<SavedList> = z
  .object({
    id: z.string(),
    title: z.string(),
    words: z.array(z.string()),
    ...SPELLING,
    yours: z.boolean().describe('Only the guest who saved a list may change it.'),
  })
  .meta({ id: 'SavedList' });

const ownListsSchema: z.ZodType<OwnLists> = z.object({
  lists: z.array(z.object({ id: z.string(), title: z.string(), count: z.int() })),
});

function seenBy(guest: GuestId | null, { owner, ...list }: WordList): SavedList {
  return { ...list, yours: owner === guest };
}

/** Saved lists. Anyone with a list's link may read it, and only its owner may change it. */
export function listRoutes(services: Services): Route[] {
  const { clock, quotas } = services;
  const saved = listQueries(services.store);

  async function find({ params: { id } }: Call): Promise<WordList | Refusal> {
    const list =
      typeof id === 'string' && /^[\da-f]{1,64}$/.test(id)
        ? await saved.get(id, clock.now())
        : null;
    return list ?? NO_LIST;
  }

  async function findOwn(call: GuestCall): Promise<WordList | Refusal> {
    const list = await find(call);
    if (isRefusal(list) || list.owner === call.guest) return list;
    return refuse('forbidden', 'class.lists.not-yours');
  }

  async function create({ guest, address, body }: Saving): Promise<SavedList | Refusal> {
    const refusal = await quotas.take(NEW_LISTS, address);
    if (refusal) return refusal;
    const list = { id: randomHex(ID_BYTES), owner: guest, ...body };
    return (await saved.save(list, clock.now()))
      ? seenBy(guest, list)
      : refuse('forbidden', 'class.lists.full', { count: LISTS_PER_GUEST });
  }

  async function read(call: Call): Promise<SavedList | Refusal> {
    const list = await find(call);
    return isRefusal(list) ? list : seenBy(call.guest, list);
  }

  async function replace(call: Saving): Promise<SavedList | Refusal> {
    const found = await findOwn(call);
    if (isRefusal(found)) return found;
    const list = { id: found.id, owner: found.owner, ...call.body };
    return (await saved.replace(list, clock.now())) ? seenBy(call.guest, list) : NO_LIST;
  }

  async function remove(call: GuestCall): Promise<Refusal | undefined> {
    const list = await findOwn(call);
    if (isRefusal(list)) return list;
    await saved.delete(list.id);
  }

  return [
    route({
      method: 'GET',
      path: '/api/lists',
      summary: 'The caller’s saved lists',
      who: 'unmanaged',
      answer: ownListsSchema,
      handle: async ({ guest }) => ({ lists: await saved.of(guest, LISTS_PER_GUEST) }),
    }),
    route({
      method: 'POST',
      path: '/api/lists',
      summary: 'Saves a list',
      who: 'starter',
      body: contentSchema,
      answer: savedListSchema,
      handle: create,
    }),
    route({
      method: 'GET',
      path: '/api/lists/:id',
      summary: 'A saved list',
      who: 'anyone',
      answer: savedListSchema,
      handle: read,
    }),
    route({
      method: 'PUT',
      path: '/api/lists/:id',
      summary: 'Replaces one of the caller’s lists',
      who: 'unmanaged',
      body: contentSchema,
      answer: savedListSchema,
      handle: replace,
    }),
    route({
      method: 'DELETE',
      path: '/api/lists/:id',
      summary: 'Deletes one of the caller’s lists',
      who: 'unmanaged',
      handle: remove,
    }),
  ];
}
