import { ApiError } from '@tumbletile/client';
import type { Guest } from '@tumbletile/protocol';
import { t } from '../messages/index.ts';
import { currentGuest } from './identity.ts';
import { forgetManagedGuest } from './managed.ts';
import { forgetOwnGuest, isVisitor } from './other-guests.ts';
import { becomeGuest, ownGuest } from './own-guest.ts';

/** For when the server no longer knows a guest. A managed one is forgotten, and this rejects. */
export async function renewGuest(unknown: Guest): Promise<Guest> {
  if ('home' in unknown) {
    forgetManagedGuest(unknown.id);
    throw new ApiError({ code: 'unauthorized', message: t('ui.signed-out') });
  }
  // Another tab may have replaced it already.
  if (ownGuest()?.token !== unknown.token) return currentGuest();
  // A visitor who has signed this browser out from elsewhere leaves no name, draft or key in it.
  if (isVisitor()) forgetOwnGuest();
  else becomeGuest(null);
  return currentGuest();
}
