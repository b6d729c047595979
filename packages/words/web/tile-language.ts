import { getContext, setContext } from 'svelte';
import type { WordLanguage } from '../rules/index.ts';

type Source = () => WordLanguage | undefined;

const KEY = Symbol();

/** Called by a board, so that each tile on it shows the value that it has in that language. */
export function provideTileLanguage(source: Source): void {
  setContext(KEY, source);
}

export function useTileLanguage(): Source | undefined {
  return getContext(KEY);
}
