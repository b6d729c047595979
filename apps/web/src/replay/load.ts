import type { Replay, Rules } from '@tumbletile/engine';
import type { ReplayScreens } from '@tumbletile/ui/feature.ts';
import { request } from '@tumbletile/ui/guest/api.ts';
import { loadGame } from '../games/registry.ts';
import { editionOf } from './check.ts';

export interface LoadedReplay {
  replay: Replay;
  screens: ReplayScreens;
  rules: Rules;
}

/** A replay, with its game's screens and rules. Rejects with an `ApiError` if the server refuses. */
export async function loadReplay(id: string): Promise<LoadedReplay> {
  const replay = await request<Replay>('GET', `/api/replays/${encodeURIComponent(id)}`);
  const { default: screens } = await (await loadGame(replay.game)).replay();
  return { replay, screens, rules: editionOf(replay, screens) };
}
