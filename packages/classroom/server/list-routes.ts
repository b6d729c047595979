import type { GuestId } from '@tumbletile/engine';
import { isRefusal, parse, refuse, withoutControls, type Refusal } from '@tumbletile/protocol';
import {
  guestOf,
  guestRoute,
  randomHex,
  route,
  type Quota,
  type Services,
} from '@tumbletile/server-kit';
import { listSchema } from '@tumbletile/words/rules';
import { Router, type Request } from 'express';
import * as z from 'zod';
import { LONGEST_TITLE, type OwnLists, type SavedList } from '../rules/index.ts';
import { listQueries, type WordList } from './list-queries.ts';

export const LISTS_PER_GUEST = 200;
const NEW_LISTS: Quota = { noun: 'new lists', count: 100, minutes: 5, perDay: 1000 };
const ID_BYTES = 8;
const WORDS_IN_TITLE = 3;

const contentSchema = z
  .object({
    title: z
      .string()
      .max(LONGEST_TITLE, `A title can have ${LONGEST_TITLE} characters at most.`)
      .default(''),
    words: listSchema,
  })
  .transform(({ title, words }) => ({
    title: withoutControls(title).trim() || titleFrom(words),
    words,
  }));

function titleFrom(words: readonly string[]): string {
  const first = words
    .slice(0, WORDS_IN_TITLE)
    .join(', ')
    .toLowerCase()
    .slice(0, LONGEST_TITLE - 1);
  return (
    first.charAt(0).toUpperCase() + first.slice(1) + (words.length > WORDS_IN_TITLE ? '…' : '')
  );
}

function seenBy(guest: GuestId | null, { owner, ...list }: WordList): SavedList {
  return { ...list, yours: owner === guest };
}

/** Saved lists. Anyone with a list's link may read it, and only its owner may change it. */
export function listRoutes(services: Services): Router {
  const { clock, quotas, addressOf } = services;
  const saved = listQueries(services.store);

  async function find({ params: { id } }: Request): Promise<WordList | Refusal> {
    const list =
      typeof id === 'string' && /^[\da-f]{1,64}$/.test(id)
        ? await saved.get(id, clock.now())
        : null;
    return list ?? refuse('not-found', 'There is no list at this link. It may have been deleted.');
  }

  async function findOwn(guest: GuestId, request: Request): Promise<WordList | Refusal> {
    const list = await find(request);
    if (isRefusal(list) || list.owner === guest) return list;
    return refuse('forbidden', 'This list belongs to someone else. Save a copy of your own.');
  }

  async function save(id: string, owner: GuestId, request: Request): Promise<SavedList | Refusal> {
    const content = parse(contentSchema, request.body);
    if (isRefusal(content)) return content;
    const list = { id, owner, ...content };
    await saved.save(list, clock.now());
    return seenBy(owner, list);
  }

  async function create(guest: GuestId, request: Request): Promise<SavedList | Refusal> {
    if ((await saved.of(guest, LISTS_PER_GUEST)).length >= LISTS_PER_GUEST) {
      return refuse(
        'forbidden',
        `You have ${LISTS_PER_GUEST} saved lists. Delete one to save another.`,
      );
    }
    return (
      (await quotas.take(NEW_LISTS, addressOf(request))) ??
      save(randomHex(ID_BYTES), guest, request)
    );
  }

  async function read(request: Request): Promise<SavedList | Refusal> {
    const list = await find(request);
    return isRefusal(list) ? list : seenBy(await guestOf(services, request), list);
  }

  async function replace(guest: GuestId, request: Request): Promise<SavedList | Refusal> {
    const list = await findOwn(guest, request);
    return isRefusal(list) ? list : save(list.id, guest, request);
  }

  async function remove(guest: GuestId, request: Request): Promise<Refusal | undefined> {
    const list = await findOwn(guest, request);
    if (isRefusal(list)) return list;
    await saved.delete(list.id);
  }

  async function own(guest: GuestId): Promise<OwnLists> {
    return { lists: await saved.of(guest, LISTS_PER_GUEST) };
  }

  return Router()
    .get('/lists', guestRoute(services, own))
    .post('/lists', guestRoute(services, create))
    .get('/lists/:id', route(read))
    .put('/lists/:id', guestRoute(services, replace))
    .delete('/lists/:id', guestRoute(services, remove));
}
