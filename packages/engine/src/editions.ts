import type { Game } from './game.ts';

/** Which rules a match began under. */
export interface Edition {
  rulesVersion: number;
  /** `null` if the game has none, or if it changed in mid-match. */
  fingerprint: string | null;
}

/** A stored room needs a game, or a version of its rules, that this program does not have. */
export class UnknownRules extends Error {
  constructor(
    readonly game: string,
    readonly rulesVersion?: number,
  ) {
    const rules = rulesVersion === undefined ? '' : `version ${rulesVersion} of the rules of `;
    super(`This room needs ${rules}"${game}", which this server does not have.`);
  }
}

export function editionOf(game: Game, options: unknown): Edition {
  return { rulesVersion: game.version, fingerprint: game.fingerprint?.(options) ?? null };
}

/**
 * The game as it was when a match began. If only the fingerprint is unknown, as when a host has
 * swapped a file that the rules consult, it is the newest edition with the same version.
 */
export function findEdition(game: Game, wanted: Edition, options: unknown): Game | undefined {
  const sameVersion = ({ version }: Game): boolean => version === wanted.rulesVersion;
  const same = (edition: Game): boolean =>
    sameVersion(edition) && editionOf(edition, options).fingerprint === wanted.fingerprint;
  if (same(game)) return game;
  const editions = [game, ...(game.earlier ?? [])];
  return editions.find(same) ?? editions.find(sameVersion);
}
