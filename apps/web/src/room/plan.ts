import { ApiError } from '@tumbletile/client';
import type { Answer, Strength } from '@tumbletile/protocol';
import { router } from '@tumbletile/ui/app/router.svelte.ts';
import { request } from '@tumbletile/ui/guest/api.ts';
import { myName } from '@tumbletile/ui/guest/name.ts';
import type { RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
import { gameOf, loadGame, rememberedOptions, rememberOptions } from '../games/registry.ts';

/** How a new room is to be filled, so that no one need sit through its lobby. */
export interface Plan {
  names: string[];
  bots: Strength[];
  start: boolean;
}

const plans = new Map<string, Plan>();

/** Fetches the screens while the server makes the room. A failure shows when they are needed. */
function prefetch(game: string): void {
  void Promise.allSettled([import('./JoinFlow.svelte'), loadGame(game)]);
}

/** Makes a room with the remembered house rules, and goes there. */
export async function openRoom(game: string, plan: Plan): Promise<void> {
  prefetch(game);
  const create = (options: unknown): Promise<{ code: string }> =>
    request('POST', '/api/rooms', { game, options });
  const { code } = await create(rememberedOptions(game, gameOf(game)?.firstOptions)).catch(
    (error: unknown) => {
      if (!(error instanceof ApiError) || error.code !== 'bad-request') throw error;
      // House rules remembered from another version must not bar every new room.
      rememberOptions(game, {});
      return create({});
    },
  );
  plans.set(code, plan);
  router.go(`r/${code}`);
}

export async function joinQuickMatch(game: string): Promise<void> {
  prefetch(game);
  const { code } = await request<{ code: string }>('POST', '/api/quick-match', {
    game,
    name: myName(),
  });
  router.go(`r/${code}`);
}

export function takePlan(code: string): Plan | undefined {
  const plan = plans.get(code);
  plans.delete(code);
  return plan;
}

/** Commands are taken in order, so all of them go in one round trip. Gives the first refusal. */
export async function runPlan({ names, bots, start }: Plan, session: RoomSession): Promise<Answer> {
  const answers = await Promise.all([
    ...names.map((name) => session.sit(name)),
    ...bots.map((strength) => session.send({ type: 'add-bot', strength })),
    ...(start ? [session.send({ type: 'start' })] : []),
  ]);
  return answers.find(({ ok }) => !ok) ?? { ok: true };
}
