import { preferences } from '@tumbletile/ui/device/preferences.svelte.ts';

/** Where a replay stands, and whether it is running. It lasts as long as the component that makes it. */
export class Playback {
  step = $state(0);
  playing = $state(false);

  constructor(
    readonly last: number,
    stepMs: number,
  ) {
    $effect(() => {
      if (!this.playing) return;
      const timer = setInterval(() => this.#advance(), preferences.fast ? stepMs / 2 : stepMs);
      return () => clearInterval(timer);
    });
  }

  /** Playing from the end starts again. */
  toggle(): void {
    this.playing = !this.playing;
    if (!this.playing) return;
    if (this.step === this.last) this.step = 0;
    else this.#advance();
  }

  goTo(step: number): void {
    this.playing = false;
    this.step = Math.max(0, Math.min(this.last, step));
  }

  #advance(): void {
    this.step = Math.min(this.last, this.step + 1);
    if (this.step === this.last) this.playing = false;
  }
}
