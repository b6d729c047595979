import { findDiscrepancy, jsonEqual, type Replay, type Rules } from '@tumbletile/engine';
import type { ReplayScreens } from '@tumbletile/ui/feature.ts';
import type { Outcome, FairnessRecord } from '@tumbletile/ui/room/fairness-record.ts';
import { t } from '../messages/index.ts';

/** What a device that was in the room saw, to compare with the replay. */
export interface Observed {
  room: Omit<Outcome, 'replay'>;
  shown: readonly unknown[];
  record: FairnessRecord | null;
}

export interface Check {
  /** The first thing that disagreed, or `null` if the replay is verified. */
  discrepancy: string | null;
  /** This device saw the commitment while the secret was still hidden. */
  sawCommitment: boolean;
  /** This device had a nonce to look for. */
  contributed: boolean;
  /** The replay was compared with what this screen showed. */
  compared: boolean;
}

/** What is left of a match once its room has been left: all but the moves as they were shown. */
export function observedFrom(record: FairnessRecord | null): Observed | null {
  return record?.outcome ? { room: record.outcome, shown: [], record } : null;
}

type Checker = Pick<ReplayScreens, 'editions' | 'compareShown'>;

/** The edition of the rules that the match was played under. */
export function editionOf(replay: Replay, { editions }: Checker): Rules {
  const rules = editions(replay).find(({ version }) => version === replay.rulesVersion);
  if (rules) return rules;
  throw new Error(t('web.check.no-edition', { edition: replay.rulesVersion }));
}

/** In a game without secrets, a device is shown every event, and the room's own timeouts too. */
function compareAllEvents(replay: Replay, shown: readonly unknown[]): string | null {
  const recorded = replay.steps.flatMap(({ events }) => events);
  const seen = (shown as typeof recorded).filter(({ type }) => type !== 'timed-out');
  for (let index = 0; index < Math.max(recorded.length, seen.length); index++) {
    if (jsonEqual(recorded[index], seen[index])) continue;
    const show = (event: unknown): string =>
      event ? JSON.stringify(event) : t('web.check.nothing');
    return t('web.check.other-event', {
      shown: show(seen[index]),
      recorded: show(recorded[index]),
    });
  }
  return null;
}

function compareObserved(replay: Replay, { room, record }: Observed): string | null {
  if (replay.commitment !== (record?.commitment ?? room.commitment)) {
    return t('web.check.other-commitment');
  }
  const dealCommitment = replay.deal.kind === 'random' ? null : replay.deal.commitment;
  if (dealCommitment !== room.dealCommitment) return t('web.check.other-deal');
  return jsonEqual(replay.result, room.result) ? null : t('web.check.other-result');
}

/** The seats that this device played. Someone who sat down afterwards has none in the match. */
export function ownSeats(replay: Replay, observed: Observed | null): number[] {
  return observed?.room.you.seats.filter((seat) => seat < replay.seats.length) ?? [];
}

/** Latecomers and those who gave their seat up have no nonce in the match. */
function ownNonces(replay: Replay, observed: Observed | null): string[] {
  const started = observed?.room.you.seats.some((seat) => seat < replay.nonces.length);
  return started ? (observed?.record?.nonces ?? []) : [];
}

function firstDiscrepancy(
  replay: Replay,
  checker: Checker,
  observed: Observed | null,
): string | null {
  const sent = ownNonces(replay, observed);
  // One is enough to keep the server from choosing the outcome. Others may belong to seats that were given up.
  if (sent.length > 0 && !sent.some((nonce) => replay.nonces.includes(nonce))) {
    return t('web.check.nonce-unused');
  }
  const { compareShown = compareAllEvents } = checker;
  return (
    (observed && compareObserved(replay, observed)) ??
    findDiscrepancy(replay, editionOf(replay, checker)) ??
    (observed?.shown.length ? compareShown(replay, observed.shown) : null)
  );
}

export function checkReplay(replay: Replay, checker: Checker, observed: Observed | null): Check {
  return {
    discrepancy: firstDiscrepancy(replay, checker, observed),
    sawCommitment: Boolean(observed?.record?.commitment),
    contributed:
      ownNonces(replay, observed).length > 0 ||
      (observed?.record?.spares ?? []).some((nonce) => replay.nonces.includes(nonce)),
    compared: observed !== null,
  };
}
