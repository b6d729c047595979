import type { RoomState } from '@tumbletile/protocol';
import { recall, remember } from '../device/storage.ts';

/** What this device knew of a match before its secret was revealed. */
export interface Witness {
  code: string;
  match: number;
  /** The first that was seen for the match. A later one never replaces it. */
  commitment: string;
  /** Those that the server accepted from this device, each made after the commitment was seen. */
  nonces: string[];
  /** Sent for a seat that may have had a nonce already, from another device. The first stands. */
  spares?: string[];
  /** How the room said that the match had ended. */
  outcome?: Outcome;
}

export type Outcome = Pick<
  RoomState,
  'commitment' | 'dealCommitment' | 'replay' | 'result' | 'you'
>;

const KEPT = 60;

const all = (): Witness[] => recall<Witness[]>('witnessed', []);

export function witnessOf(code: string, match: number): Witness | null {
  return all().find((witness) => witness.code === code && witness.match === match) ?? null;
}

/** Of the match that has this replay. */
export function witnessOfReplay(id: string): Witness | null {
  return all().find(({ outcome }) => outcome?.replay === id) ?? null;
}

function amend(code: string, match: number, changes: (witness: Witness) => Partial<Witness>): void {
  const witness = witnessOf(code, match);
  if (witness) keep({ ...witness, ...changes(witness) });
}

function keep(witness: Witness): void {
  const others = all().filter(
    ({ code, match }) => code !== witness.code || match !== witness.match,
  );
  remember('witnessed', [...others.slice(1 - KEPT), witness]);
}

/** The match that a nonce given now would go into. */
export function comingMatch({ phase, match }: RoomState): number {
  return phase === 'finished' ? match + 1 : match;
}

/** Notes the commitment of the match whose secret is still hidden. */
export function witnessCommitment(code: string, room: RoomState): void {
  const match = comingMatch(room);
  const commitment = room.phase === 'finished' ? room.nextCommitment : room.commitment;
  if (commitment && !witnessOf(code, match)) keep({ code, match, commitment, nonces: [] });
}

export function witnessNonce(
  code: string,
  match: number,
  kind: 'nonces' | 'spares',
  nonce: string,
): void {
  amend(code, match, (witness) => ({ [kind]: [...(witness[kind] ?? []), nonce] }));
}

/** A nonce goes with its seat. A seat that this device is handed later has someone else's. */
export function forgetNonces(code: string, room: RoomState): void {
  amend(code, comingMatch(room), () => ({ nonces: [] }));
}

export function witnessOutcome(code: string, room: RoomState): void {
  const { commitment, dealCommitment, replay, result, you } = room;
  amend(code, room.match, () => ({ outcome: { commitment, dealCommitment, replay, result, you } }));
}
