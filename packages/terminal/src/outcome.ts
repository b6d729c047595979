import { refuse, type Refusal } from '@tumbletile/protocol';

/** How a command ends: with an exit status, or with a sentence for standard error and status 1. */
export type Outcome = number | Refusal;

export function failure(message: string): Refusal {
  return refuse('bad-request', message);
}
