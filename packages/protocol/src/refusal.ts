import type { Params, Translate } from '@tumbletile/messages';

export const REFUSAL_CODES = [
  'bad-request',
  'unauthorized',
  'forbidden',
  'passphrase-needed',
  'not-found',
  'room-not-found',
  'unknown-rules',
  'not-host',
  'not-your-seat',
  'stale',
  'out-of-order',
  'wrong-phase',
  'not-your-turn',
  'illegal-move',
  'room-full',
  'room-locked',
  'already-seated',
  'too-few-players',
  'player-present',
  'chat-off',
  'too-large',
  'rate-limited',
  'unavailable',
  'internal-error',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** Why something was not done. The message is a sentence for a person. */
export interface Refusal {
  ok: false;
  code: RefusalCode;
  message: string;
  /** The message's key and its values, from which a client words it in another language. Older servers send neither. */
  reason?: string;
  params?: Params;
}

/** What a command is answered with. `seat` comes with `sit`. */
export type Answer = { ok: true; seat?: number } | Refusal;

export type Refuse<Key> = (code: RefusalCode, reason: Key, params?: Params) => Refusal;

/** The `refuse` of a `messages` folder. */
export function defineRefusals<Key extends string>(t: Translate<Key>): Refuse<Key> {
  return (code, reason, params = {}) => {
    return { ok: false, code, message: t(reason, params), reason, params };
  };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'ok' in value && value.ok === false;
}
