import { describe } from 'vitest';
import type { Store } from '../store.ts';
import { guestContract } from './guests.ts';
import { pastimeContract } from './pastimes.ts';
import { roomContract } from './rooms.ts';
import { sweepContract } from './sweep.ts';

/** What every store must do. `open` gives an empty one, and closes it when the test ends. */
export function storeContract(open: () => Promise<Store>): void {
  describe('rooms', () => roomContract(open));
  describe('guests', () => guestContract(open));
  describe('tables, dailies and lists', () => pastimeContract(open));
  describe('a sweep', () => sweepContract(open));
}
