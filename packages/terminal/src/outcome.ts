import type { Refusal } from '@tumbletile/protocol';

/** How a command ends: with an exit status, or with a sentence for standard error and status 1. */
export type Outcome = number | Refusal;

/** Only the terminal shows it, so it is in no catalogue. */
export function failure(message: string): Refusal {
  return { ok: false, code: 'bad-request', message };
}
