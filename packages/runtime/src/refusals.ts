import type { UnknownRules } from '@tumbletile/engine';
import type { Refusal } from '@tumbletile/protocol';
import { refuse } from './messages/index.ts';

export const UNAVAILABLE = refuse('unavailable', 'room.unavailable');
export const NO_ROOM = refuse('room-not-found', 'room.not-found');
export const INTERNAL_ERROR = refuse('internal-error', 'room.internal-error');

export function unknownRules({ game, rulesVersion: version }: UnknownRules): Refusal {
  return version === undefined
    ? refuse('unknown-rules', 'room.unknown-game', { game })
    : refuse('unknown-rules', 'room.unknown-version', { game, version });
}
