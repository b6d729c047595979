import type { Replay } from '@tumbletile/engine';
import type { ReplayScreens } from '@tumbletile/ui/feature.ts';
import { request } from '@tumbletile/ui/guest/api.ts';
import { loadGame } from '../games/registry.ts';

export interface Loaded {
  replay: Replay;
  screens: ReplayScreens;
}

/** A replay, with its game's screens for it. Rejects with an `ApiError` if the server refuses. */
export async function loadReplay(id: string): Promise<Loaded> {
  const replay = await request<Replay>('GET', `/api/replays/${encodeURIComponent(id)}`);
  return { replay, screens: await (await loadGame(replay.game)).afterwards() };
}
