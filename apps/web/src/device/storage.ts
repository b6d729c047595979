const PREFIX = 'tumbletile:';

/** What the browser would not store. It lasts as long as the tab. */
const unstored = new Map<string, string>();

/** What was last remembered under this key, by any tab. */
export function recall<Value>(key: string, otherwise: Value): Value {
  try {
    const text = unstored.get(key) ?? localStorage.getItem(PREFIX + key);
    return text === null ? otherwise : ((JSON.parse(text) as Value | null) ?? otherwise);
  } catch {
    return otherwise;
  }
}

/** Keeps a JSON value on this device. `null` forgets it. */
export function remember(key: string, value: unknown): void {
  const text = JSON.stringify(value ?? null);
  try {
    if (text === 'null') localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

export function forgetEverything(): void {
  unstored.clear();
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) localStorage.removeItem(key);
    }
  } catch {
    // A browser that refuses storage has kept nothing.
  }
}
