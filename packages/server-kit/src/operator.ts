// What the server offers to whoever runs it.
import type { GuestId } from '@tumbletile/engine';
import type { Params, Translate } from '@tumbletile/messages';

export interface LoggedProblem {
  at: number;
  level: 'warn' | 'error';
  /** The log's sentence alone: its details could hold anything. */
  message: string;
  /** How many times in a row it was logged. */
  count: number;
}

export interface NodeReport {
  node: string;
  version: string;
  startedAt: number;
  /** Each room that has a connection to this node, with the guests who are there. */
  rooms: [code: string, guests: GuestId[]][];
  problems: LoggedProblem[];
}

export interface Notice {
  text: string;
  until: number;
}

export interface Operator {
  /** Without it, there is no admin. */
  adminToken: string | undefined;
  /** False on a private server, for all but the guests who have given its present passphrase. */
  admits(guest: GuestId | null): Promise<boolean>;
  /** This node's report, and those of the others that answer in time. */
  nodes(): Promise<[NodeReport, ...NodeReport[]]>;
  notice: {
    readonly current: Notice | null;
    /** Replaces it on every node. `null` takes it down. */
    post(notice: Notice | null): void;
  };
}

/** A message in English, with what a client needs to word it in its own language. */
export interface Wording {
  message: string;
  reason: string;
  params: Params;
}

export function wording<Key extends string>(
  t: Translate<Key>,
  reason: NoInfer<Key>,
  params: Params = {},
): Wording {
  return { message: t(reason, params), reason, params };
}

export interface ModeratedItem {
  id: string;
  /** What its author wrote. */
  text: string;
  /** More of the same. */
  excerpt?: string;
  detail: Wording;
  guest: GuestId;
}

/** A kind of thing that people store through a feature, which the admin can find and remove. */
export interface Moderated {
  /** For addresses and the log. */
  id: string;
  title: Wording;
  /** The label of its search field. */
  searchBy: Wording;
  /** The label of the button that removes one, and what comes of that. */
  action: Wording;
  outcome: Wording;
  /** With an empty search, the latest. */
  find(search: string, limit: number): Promise<ModeratedItem[]>;
  /** It scrubs what it removes. False if there is no such item. */
  remove(id: string): Promise<boolean>;
}
