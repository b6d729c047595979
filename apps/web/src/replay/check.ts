import { jsonEqual, type Replay } from '@tumbletile/engine';
import type { ReplayScreens } from '@tumbletile/ui/feature.ts';
import type { Outcome, Witness } from '@tumbletile/ui/room/fairness-record.ts';

/** What a device that was in the room can hold a replay against. */
export interface Memory {
  room: Omit<Outcome, 'replay'>;
  shown: readonly unknown[];
  witness: Witness | null;
}

export interface Check {
  /** The first thing that disagreed, or `null` if the replay is verified. */
  discrepancy: string | null;
  /** This device saw the commitment while the secret was still hidden. */
  witnessed: boolean;
  /** This device had a nonce to look for. */
  contributed: boolean;
  /** The replay was held against what this screen showed. */
  compared: boolean;
}

/** What is left of a match once its room has been left: all but the moves as they were shown. */
export function memoryOf(witness: Witness | null): Memory | null {
  return witness?.outcome ? { room: witness.outcome, shown: [], witness } : null;
}

type Recompute = ReplayScreens['findDiscrepancy'];

function againstMemory(replay: Replay, { room, witness }: Memory): string | null {
  if (replay.commitment !== (witness?.commitment ?? room.commitment)) {
    return 'The commitment is not the one that this device was shown.';
  }
  const dealCommitment = replay.deal.kind === 'random' ? null : replay.deal.commitment;
  if (dealCommitment !== room.dealCommitment)
    return 'The deal is not the one that was committed to at the start.';
  return jsonEqual(replay.result, room.result)
    ? null
    : 'The result is not the one that this device was shown.';
}

/** Latecomers and those who gave their seat up have no nonce in the match. */
function ownNonces(replay: Replay, memory: Memory | null): string[] {
  const started = memory?.room.you.seats.some((seat) => seat < replay.nonces.length);
  return started ? (memory?.witness?.nonces ?? []) : [];
}

function firstDiscrepancy(
  replay: Replay,
  recompute: Recompute,
  memory: Memory | null,
): string | null {
  const sent = ownNonces(replay, memory);
  // One is enough to have stirred the dice. Others may belong to seats that were given up.
  if (sent.length > 0 && !sent.some((nonce) => replay.nonces.includes(nonce))) {
    return 'The random number that this device sent was not used.';
  }
  return (memory && againstMemory(replay, memory)) ?? recompute(replay, memory?.shown ?? []);
}

export function checkReplay(replay: Replay, recompute: Recompute, memory: Memory | null): Check {
  return {
    discrepancy: firstDiscrepancy(replay, recompute, memory),
    witnessed: Boolean(memory?.witness),
    contributed:
      ownNonces(replay, memory).length > 0 ||
      (memory?.witness?.spares ?? []).some((nonce) => replay.nonces.includes(nonce)),
    compared: memory !== null,
  };
}
