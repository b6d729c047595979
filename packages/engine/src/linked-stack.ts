/** An immutable linked list, the newest item on top. Push, pop and size take constant time. */
export type Stack<Item> = {
  readonly top: Item;
  readonly rest: Stack<Item>;
  readonly size: number;
} | null;

export function push<Item>(stack: Stack<Item>, item: Item): Stack<Item> {
  return { top: item, rest: stack, size: stackSize(stack) + 1 };
}

export function pop<Item>(stack: Stack<Item>): Stack<Item> {
  return stack?.rest ?? null;
}

export function stackSize(stack: Stack<unknown>): number {
  return stack?.size ?? 0;
}

/** The newest first. */
export function itemsOf<Item>(stack: Stack<Item>): Item[] {
  const items: Item[] = [];
  for (let cell = stack; cell; cell = cell.rest) items.push(cell.top);
  return items;
}
