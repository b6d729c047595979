import type { RoomState } from '@tumbletile/protocol';
import { recall, remember } from '../device/storage.ts';

/** What this device knew of a match before its secret was revealed. */
export interface FairnessRecord {
  code: string;
  match: number;
  /** The first that was seen for the match. A later one never replaces it. `null` on a device that came after the end. */
  commitment: string | null;
  /** Those that the server accepted from this device, each made after the commitment was seen. */
  nonces: string[];
  /** Sent for a seat that may have had a nonce already, from another device. The server keeps the first. */
  spares?: string[];
  /** How the room said that the match had ended. */
  outcome?: Outcome;
}

export type Outcome = Pick<
  RoomState,
  'commitment' | 'dealCommitment' | 'replay' | 'result' | 'you'
>;

const KEY = 'witnessed';
const KEPT = 60;

const all = (): FairnessRecord[] => recall<FairnessRecord[]>(KEY, []);

export function recordOf(code: string, match: number): FairnessRecord | null {
  return all().find((record) => record.code === code && record.match === match) ?? null;
}

/** Of the match that has this replay. */
export function recordOfReplay(id: string): FairnessRecord | null {
  return all().find(({ outcome }) => outcome?.replay === id) ?? null;
}

function amend(
  code: string,
  match: number,
  changes: (record: FairnessRecord) => Partial<FairnessRecord>,
): void {
  const record = recordOf(code, match);
  if (record) keep({ ...record, ...changes(record) });
}

function keep(record: FairnessRecord): void {
  const others = all().filter(({ code, match }) => code !== record.code || match !== record.match);
  remember(KEY, [...others.slice(1 - KEPT), record]);
}

/** The match that a nonce given now would go into. */
export function comingMatch({ phase, match }: RoomState): number {
  return phase === 'finished' ? match + 1 : match;
}

/** Notes the commitment of the match whose secret is still hidden. */
export function recordCommitment(code: string, room: RoomState): void {
  const match = comingMatch(room);
  const commitment = room.phase === 'finished' ? room.nextCommitment : room.commitment;
  // A room that is reset counts its matches from 1 again.
  if (all().some((record) => record.code === code && record.match > match))
    remember(
      KEY,
      all().filter((record) => record.code !== code),
    );
  if (commitment && !recordOf(code, match)) keep({ code, match, commitment, nonces: [] });
}

export function recordNonce(
  code: string,
  match: number,
  kind: 'nonces' | 'spares',
  nonce: string,
): void {
  amend(code, match, (record) => ({ [kind]: [...(record[kind] ?? []), nonce] }));
}

/** For when this device loses its seat. A seat that this device is handed later has someone else's. */
export function forgetNonces(code: string, room: RoomState): void {
  amend(code, comingMatch(room), () => ({ nonces: [] }));
}

/** Only the first is kept, as the seats change once the match is over. */
export function recordOutcome(code: string, room: RoomState): void {
  const { commitment, dealCommitment, match, replay, result, you } = room;
  const record = recordOf(code, match) ?? { code, match, commitment: null, nonces: [] };
  if (!record.outcome)
    keep({ ...record, outcome: { commitment, dealCommitment, replay, result, you } });
}
