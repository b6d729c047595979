import { eraseGuests, route } from '@tumbletile/server-kit';
import type { Moderated, Route, Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import { refuse } from '../messages/index.ts';
import type { Item, Kind, Wording } from '../rules/index.ts';

const ITEMS_LISTED = 50;
const GONE = refuse('not-found', 'admin.gone');

const wording: z.ZodType<Wording> = z
  .object({ message: z.string(), reason: z.string(), params: z.record(z.string(), z.any()) })
  .meta({ id: 'Wording', description: 'English, with a key and its values as in a failure.' });

const kindSchema: z.ZodType<Kind> = z.object({
  id: z.string(),
  title: wording,
  searchBy: wording,
  action: wording,
  outcome: wording,
});

const itemSchema: z.ZodType<Item> = z.object({
  id: z.string(),
  text: z.string(),
  excerpt: z.string().optional(),
  detail: wording,
  guest: z.string(),
});

/** Removing what people have stored, and the guests who stored it. */
export function moderationRoutes(services: Services, kinds: readonly Moderated[]): Route[] {
  const { store, logger } = services;
  const kindOf = (id?: string): Moderated | undefined => kinds.find((kind) => kind.id === id);

  return [
    route({
      method: 'GET',
      path: '/api/admin/items',
      summary: 'The kinds of thing that can be removed',
      who: 'operator',
      answer: z.object({ kinds: z.array(kindSchema) }),
      handle: () => ({
        kinds: kinds.map(({ id, title, searchBy, action, outcome }) => ({
          id,
          title,
          searchBy,
          action,
          outcome,
        })),
      }),
    }),
    route({
      method: 'GET',
      path: '/api/admin/items/:kind',
      summary: `Up to ${ITEMS_LISTED} things of one kind: the latest, or those that a search finds`,
      description: `The kinds are ${kinds.map(({ id }) => `\`${id}\``).join(', ')}.`,
      who: 'operator',
      query: z.object({ search: z.string().max(200).default('') }),
      answer: z.object({ items: z.array(itemSchema) }),
      async handle({ params, query }) {
        const search = query.search.normalize('NFC').trim();
        const items = await kindOf(params.kind)?.find(search, ITEMS_LISTED);
        return items ? { items } : GONE;
      },
    }),
    route({
      method: 'DELETE',
      path: '/api/admin/items/:kind/:id',
      summary: 'Removes one',
      who: 'operator',
      async handle({ params: { kind, id = '' }, address }) {
        if (!(await kindOf(kind)?.remove(id))) return GONE;
        logger.info({ kind, item: id, address }, 'The admin removed an item.');
      },
    }),
    route({
      method: 'DELETE',
      path: '/api/admin/guests/:id',
      summary: 'Deletes a guest, as it could itself',
      who: 'operator',
      async handle({ params: { id = '' }, address }) {
        if (!(await store.survey.hasGuest(id))) return GONE;
        await services.beforeGuestDeleted(id);
        const refusal = await eraseGuests(services, [id]);
        if (refusal) return refusal;
        logger.info({ guest: id, address }, 'The admin deleted a guest.');
      },
    }),
  ];
}
