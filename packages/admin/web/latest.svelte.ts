/**
 * The latest answer to a request, which is made again whenever what it reads changes. The last
 * answer stays on screen meanwhile. Make it while a component is being set up.
 */
export class Latest<Answer> {
  value: Answer | undefined = $state.raw();
  problem: string | null = $state(null);

  constructor(ask: () => Promise<Answer>) {
    $effect(() => {
      let wanted = true;
      ask().then(
        (value) => wanted && Object.assign(this, { value, problem: null }),
        (error: Error) => wanted && (this.problem = error.message),
      );
      return () => void (wanted = false);
    });
  }
}
