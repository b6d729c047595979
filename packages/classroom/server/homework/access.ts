import { isRefusal, type Refusal } from '@tumbletile/protocol';
import type { GuestCall, Services } from '@tumbletile/server-kit';
import { refuse } from '../../messages/index.ts';
import { classQueries, type ClassRow, type PupilRow } from './class-queries.ts';

export const ID_BYTES = 8;

/** Anything else names nothing, and might be text that a database refuses. */
export const idIn = (text = ''): string => (/^[\da-f]{1,64}$/.test(text) ? text : '');

type Handler<Made, Found, Answer> = (found: Found, call: Made) => Promise<Answer | Refusal>;

/** For the teachers of the route's `:id`. Anyone else cannot tell it from a class that is gone. */
export function asTeacher<Made extends GuestCall, Answer>(
  { store, clock }: Services,
  handle: Handler<Made, ClassRow, Answer>,
): (call: Made) => Promise<Answer | Refusal> {
  return async (call) => {
    const found = await classQueries(store).taughtBy(call.guest, idIn(call.params.id), clock.now());
    return found ? handle(found, call) : refuse('not-found', 'homework.no-class');
  };
}

/** For the teacher who made the class, and not a colleague. */
export function asOwner<Made extends GuestCall, Answer>(
  services: Services,
  handle: Handler<Made, ClassRow, Answer>,
): (call: Made) => Promise<Answer | Refusal> {
  return asTeacher<Made, Answer>(services, async (found, call) =>
    found.owner === call.guest ? handle(found, call) : refuse('forbidden', 'homework.not-owner'),
  );
}

export interface FoundPupil {
  pupil: PupilRow;
  own: ClassRow;
}

export function asPupil<Made extends GuestCall, Answer>(
  { store, clock }: Services,
  handle: Handler<Made, FoundPupil, Answer>,
): (call: Made) => Promise<Answer | Refusal> {
  return async (call) => {
    const found =
      (await classQueries(store).pupil(call.guest, clock.now())) ??
      refuse('forbidden', 'homework.not-a-pupil');
    return isRefusal(found) ? found : handle(found, call);
  };
}
