/** Lets those who ask for the same thing at the same time share one answer. */
export class SingleFlight<Value> {
  readonly #underWay = new Map<string, Promise<Value>>();

  share(key: string, start: () => Promise<Value>): Promise<Value> {
    const flight = this.#underWay.get(key) ?? start().finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, flight);
    return flight;
  }
}
