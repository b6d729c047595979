import { createNonce } from '@tumbletile/client';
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
}

const KEPT = 60;

const all = (): Witness[] => recall<Witness[]>('witnessed', []);

export function witnessOf(code: string, match: number): Witness | null {
  return all().find((witness) => witness.code === code && witness.match === match) ?? null;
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

/** Sends a command that carries a fresh nonce, and notes the nonce if it is accepted. */
export async function withNonce<Answer extends { ok: boolean }>(
  code: string,
  room: RoomState,
  send: (nonce: string) => Promise<Answer>,
): Promise<Answer> {
  witnessCommitment(code, room);
  const nonce = createNonce();
  const answer = await send(nonce);
  const witness = witnessOf(code, comingMatch(room));
  if (answer.ok && witness) keep({ ...witness, nonces: [...witness.nonces, nonce] });
  return answer;
}
