import { ApiError } from '@tumbletile/client';
import type { Answer, Strength } from '@tumbletile/protocol';
import { router } from '@tumbletile/ui/app/router.svelte.ts';
import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import type { RoomSetUp } from '@tumbletile/ui/feature.ts';
import { request } from '@tumbletile/ui/guest/api.ts';
import { myName } from '@tumbletile/ui/guest/name.ts';
import type { RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
import { beforeAnyReload } from '../app/version.ts';
import { gameOf, loadGame, rememberedOptions, rememberOptions } from '../games/registry.ts';
import { botNames } from '../lobby/bot-names.ts';
import { orOnDevice } from '../offline/start.ts';

/** How a new room is to be filled, so that no one need sit through its lobby. */
export interface Plan extends RoomSetUp {
  names: string[];
  bots: Strength[];
  start: boolean;
}

/** Goes to the new room. The plan is stored, as the page reloads there if the server was upgraded. */
function enter(game: string, room: Promise<{ code: string }>, plan?: Plan): Promise<void> {
  // They are fetched while the server makes the room. A failure shows when they are needed.
  void Promise.allSettled([import('./JoinFlow.svelte'), loadGame(game)]);
  return beforeAnyReload(
    room.then(({ code }) => {
      remember('plan', plan && { ...plan, code });
      plan?.onopened?.(code);
      router.go(`r/${code}`);
    }),
  );
}

/** Makes a room with the plan's or the remembered house rules, and goes there. */
export function openRoom(game: string, plan: Plan): Promise<void> {
  const create = (options: unknown): Promise<{ code: string }> =>
    request('POST', '/api/rooms', { game, options });
  const options = plan.options ?? rememberedOptions(game, gameOf(game)?.firstOptions);
  const created = create(options).catch((error: unknown) => {
    if (!(error instanceof ApiError) || error.code !== 'bad-request') throw error;
    // House rules remembered from another version must not bar every new room.
    rememberOptions(game, {});
    return create({});
  });
  return enter(game, orOnDevice(created, game, options, plan.start), plan);
}

export function joinQuickMatch(game: string): Promise<void> {
  return enter(game, request('POST', '/api/quick-match', { game, name: myName() }));
}

export function planFor(code: string): Plan | undefined {
  const stored = recall<(Plan & { code: string }) | null>('plan', null);
  return stored?.code === code ? stored : undefined;
}

/** Commands are taken in order, so all of them go in one round trip. Gives the first refusal. */
export async function runPlan({ names, bots, start }: Plan, session: RoomSession): Promise<Answer> {
  remember('plan', null);
  const answers = await beforeAnyReload(
    Promise.all([
      ...names.map((name) => session.sit(name)),
      ...bots.map((strength, index) =>
        session.send({ type: 'add-bot', strength, name: botNames(session.room)[index] }),
      ),
      ...(start ? [session.send({ type: 'start' })] : []),
    ]),
  );
  return answers.find(({ ok }) => !ok) ?? { ok: true };
}
