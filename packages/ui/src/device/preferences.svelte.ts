import { MediaQuery } from 'svelte/reactivity';
import { recall, remember } from './storage.ts';

const FAST_PACE = 0.4;

class Preferences {
  #muted = $state(recall('muted', false));
  #fast = $state(recall('fast', false));
  readonly #reducedMotion = new MediaQuery('prefers-reduced-motion: reduce');

  /** No sound and no vibration. */
  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    remember('muted', (this.#muted = muted));
  }

  get fast(): boolean {
    return this.#fast;
  }

  set fast(fast: boolean) {
    remember('fast', (this.#fast = fast));
  }

  get reducedMotion(): boolean {
    return this.#reducedMotion.current;
  }

  /** How long an animation of usually `ms` should last here: less if fast, 0 with reduced motion. */
  duration(ms: number): number {
    if (this.reducedMotion) return 0;
    return this.fast ? ms * FAST_PACE : ms;
  }
}

export const preferences = new Preferences();
