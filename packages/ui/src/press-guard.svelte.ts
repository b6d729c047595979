/** Two taps this close together are one gesture. */
export const DOUBLE_TAP_MS = 400;

/** Keeps a control from acting again while its action is under way, or within a double tap. */
export class PressGuard {
  busy = $state(false);

  /** An action that returns no promise is over at once, and may be repeated at any speed. */
  async run(action: () => unknown): Promise<void> {
    if (this.busy) return;
    const outcome = action();
    if (!(outcome instanceof Promise)) return;
    this.busy = true;
    const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    await outcome.finally(() => pause).finally(() => (this.busy = false));
  }
}
