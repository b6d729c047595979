import { chooseGame, type Game, type NewRoom } from '@tumbletile/engine';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import type { HostedGame } from './hosted-game.ts';
import { refuse } from './messages/index.ts';

/** Gives `undefined` for a game that cannot be hosted on a device. */
export type LoadGame = (id: string) => Promise<HostedGame | undefined>;

/** The engine cannot wait for a script or a file, so each game is loaded before it is reached. */
export class LoadedGames {
  readonly byId = new Map<string, Game>();

  constructor(private readonly load: LoadGame) {}

  async find(id: string): Promise<HostedGame | Refusal> {
    const hosted = await this.load(id).catch(() => undefined);
    if (!hosted) return refuse('unknown-rules', 'device.no-game');
    this.byId.set(id, hosted.game);
    return hosted;
  }

  /** For options that were checked when they were stored. */
  async prepare(id: string, options: unknown): Promise<HostedGame | Refusal> {
    const hosted = await this.find(id);
    return isRefusal(hosted) ? hosted : ((await hosted.prepare?.(options)) ?? hosted);
  }

  /** For options that a player gives. */
  async choose(id: string, given: unknown): Promise<Omit<NewRoom, 'host'> | Refusal> {
    const hosted = await this.find(id);
    if (isRefusal(hosted)) return hosted;
    const choice = chooseGame(this.byId, id, given);
    return isRefusal(choice) ? choice : ((await hosted.prepare?.(choice.options)) ?? choice);
  }
}
