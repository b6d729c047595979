import { deviceRooms } from '@tumbletile/ui/app/on-device.ts';
import { languageWanted } from '@tumbletile/ui/device/language.ts';
import { serviceWorker } from '@tumbletile/ui/device/service-worker.ts';
import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import type { GameOptions } from '@tumbletile/ui/feature.ts';
import { GAMES, rememberedOptions } from '../games/registry.ts';
import type { Order, Wish } from '../service-worker/contract.ts';
import { mendAddress } from './address.ts';
import { savesData } from './save-data.ts';

export type Readiness = 'checking' | 'impossible' | 'unasked' | 'fetching' | 'failed' | 'ready';

/** What the games need under their first house rules, those last chosen, and those of open matches. */
function presentWish(): Wish {
  const unfinished = deviceRooms().filter(({ phase }) => phase !== 'finished');
  const files = GAMES.flatMap(({ id, firstOptions, onDevice }) =>
    [
      firstOptions ?? {},
      rememberedOptions(id, firstOptions),
      ...unfinished.filter(({ game }) => game === id).map(({ options }) => options as GameOptions),
    ].flatMap((options) => onDevice?.files?.(options) ?? []),
  );
  const build = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content ?? '';
  return { language: languageWanted(), files, build };
}

function send(worker: ServiceWorker, order: Order): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(order, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data === true)));
}

/** Has the service worker keep what offline play needs, and knows how far that has got. */
class Keeper {
  readiness: Readiness = $state('checking');
  #asked = '';

  constructor() {
    addEventListener('online', () => void this.#askAgain());
  }

  /** It may be called often: it asks the server once for each wish. */
  async keep(): Promise<void> {
    const wish = presentWish();
    const key = JSON.stringify(wish);
    if (key === this.#asked) return;
    this.#asked = key;
    const worker = (await serviceWorker())?.active;
    if (!worker) return void (this.readiness = 'impossible');
    mendAddress();

    const allowed = !savesData() || recall('offline-wanted', false);
    let ready = await send(worker, { type: 'check', ...wish });
    this.readiness = ready ? 'ready' : allowed ? 'fetching' : 'unasked';
    // Even a device that is ready may be a version behind.
    if (allowed) ready = await send(worker, { type: 'download', ...wish });
    if (allowed && key === this.#asked) this.readiness = ready ? 'ready' : 'failed';
  }

  /** The player has asked for it, on a device that saves data or after a failure. */
  fetchNow(): Promise<void> {
    remember('offline-wanted', true);
    return this.#askAgain();
  }

  #askAgain(): Promise<void> {
    this.#asked = '';
    return this.keep();
  }
}

export const keeper = new Keeper();
