const PREFIX = 'tumbletile:';

/** What the browser would not store. It is kept in the tab's history, which outlasts a reload. */
const unstored = new Map((globalThis.history?.state as [string, string][] | null) ?? []);

/** Each entry of the history has a state of its own, so this must be called whenever the entry changes. */
export function keepInTab(): void {
  if (unstored.size === 0 && !globalThis.history?.state) return;
  try {
    history.replaceState([...unstored], '');
  } catch {
    // Safari refuses a page that does this often. The next time will do.
  }
}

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
  keepInTab();
}

/** All but the keys that match `except`. */
export function forgetEverything(except?: RegExp): void {
  for (const key of unstored.keys()) if (!except?.test(key)) unstored.delete(key);
  keepInTab();
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && !except?.test(key.slice(PREFIX.length)))
        localStorage.removeItem(key);
    }
  } catch {
    // A browser that refuses storage has kept nothing.
  }
}
