import { isRefusal, parse, type Refusal } from '@tumbletile/protocol';
import type { Game, Games } from '../game.ts';
import { refuse } from '../messages/index.ts';
import { drawSecret, type Context } from './decision.ts';
import type { Entry } from './room.ts';
import { newTableDefaults, type Deal, type GuestId } from './table.ts';

export interface GameChoice {
  game: Game;
  options: unknown;
}

/** A game by its id, with its options checked and their defaults filled in. */
export function chooseGame(games: Games, id: string, given: unknown): GameChoice | Refusal {
  const game = games.get(id);
  if (!game)
    return refuse('bad-request', 'room.no-such-game', { games: [...games.keys()].join(' or ') });
  const options = parse(game.options, given ?? {}, 'The options');
  return isRefusal(options) ? options : { game, options };
}

export interface NewRoom extends GameChoice {
  host: GuestId;
  public?: boolean;
  preset?: Deal;
}

/** A room's first entry. Its secret is drawn now, before anyone can sit. */
export function firstEntry(newRoom: NewRoom, context: Pick<Context, 'now' | 'randomHex'>): Entry {
  return {
    at: context.now,
    whole: {
      ...newTableDefaults(newRoom.host),
      game: newRoom.game.id,
      options: newRoom.options,
      public: newRoom.public ?? false,
      locked: newRoom.preset !== undefined,
      preset: newRoom.preset ?? null,
      seatedAt: context.now,
      secret: drawSecret(context),
    },
  };
}
