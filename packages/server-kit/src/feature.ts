import type { Game, GuestId } from '@tumbletile/engine';
import type { MatchEnd, RoomChange } from '@tumbletile/runtime';
import type { FeatureTables, RowWrite } from '@tumbletile/store';
import type { Moderated } from './operator.ts';
import type { Route } from './route.ts';
import type { Services } from './services.ts';

/** What a tab's title, and a chat app's preview of a link, say. */
export interface Preview {
  title: string;
  description: string;
}

/** An address that the web client draws. The server answers any other with status 404. */
export interface Page {
  /** After the base path, with `:name` for a part that varies. */
  path: string;
  /** The home page's, unless given. */
  preview?: Preview;
  /** It is there only with an admin token, and no other site may frame it. */
  admin?: boolean;
}

/** All that one feature adds to the server. Making it starts no thread and no timer. */
export interface ServerFeature {
  games?: Game[];
  pages?: Page[];
  /** For whoever runs the server, printed as it starts. */
  notes?: string[];
  /** Screens the names that strangers will see. */
  isOffensiveName?(name: string): boolean;
  tables?: FeatureTables;
  /** Called as any match ends. The writes that it gives are committed with the last move. */
  onMatchEnd?(end: MatchEnd): RowWrite[];
  /** Whether a guest is in charge of a managed one, and so may see its private rooms and replays. */
  manages?(services: Services, guest: GuestId, managed: GuestId): Promise<boolean>;
  /** The name under which a managed guest sits in this guest's rooms, if this guest is in charge of it. */
  givenName?(services: Services, guest: GuestId, managed: GuestId): Promise<string | undefined>;
  /** Called as a guest deletes itself, to erase what the rules of the feature's tables cannot reach. */
  beforeGuestDeleted?(services: Services, guest: GuestId): Promise<void>;
  /** What the admin can find and remove. */
  moderated?(services: Services): Moderated[];
  /** Called after each stored change, on one node. It must be quick, and must not throw. */
  onRoomChange?(change: RoomChange): void;
  /** Called once. It gives the feature's routes. */
  start?(services: Services): Route[] | undefined;
  close?(): void | Promise<void>;
}
