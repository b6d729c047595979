import type { WebGame } from '@tumbletile/ui/feature.ts';
import { myName } from '@tumbletile/ui/guest/name.ts';
import { t } from '../messages/index.ts';
import { openRoom, type Plan } from '../room/plan.ts';

/** A way to play a game: the name of its button, and what that does. */
export interface Way {
  label: string;
  begin(): Promise<void>;
}

/** Starts a match at once, with this player alone unless the plan says otherwise. */
export function play({ id }: WebGame, plan: Partial<Plan> = {}): Promise<void> {
  return openRoom(id, { names: [myName()], bots: [], start: true, ...plan });
}

export function withFriends(game: WebGame): Way {
  return {
    label: game.playWithFriends ?? t('web.home.play-with-friends'),
    begin: () => play(game, { start: false }),
  };
}

/** The one that has a button on the home page. */
export function mainWay(game: WebGame): Way {
  return game.playAlone ? { label: game.playAlone, begin: () => play(game) } : withFriends(game);
}
