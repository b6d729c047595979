/** A map that keeps only the entries that were set last. */
export class Recent<Value> extends Map<string, Value> {
  constructor(private readonly most: number) {
    super();
  }

  override set(key: string, value: Value): this {
    this.delete(key);
    const [oldest] = this.keys();
    if (oldest !== undefined && this.size >= this.most) this.delete(oldest);
    return super.set(key, value);
  }
}
