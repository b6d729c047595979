import type { Replay } from '@tumbletile/engine';
import { loadGame } from '../games/registry.ts';
import type { ReplayScreens } from '../games/screens.ts';
import { request } from '../guest/api.ts';

export interface Loaded {
  replay: Replay;
  screens: ReplayScreens;
}

/** A replay, with its game's screens for it. Rejects with an `ApiError` if the server refuses. */
export async function loadReplay(id: string): Promise<Loaded> {
  const replay = await request<Replay>('GET', `/api/replays/${encodeURIComponent(id)}`);
  return { replay, screens: await (await loadGame(replay.game)).afterwards() };
}
