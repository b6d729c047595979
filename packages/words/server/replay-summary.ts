import { isRefusal, type Refusal } from '@tumbletile/protocol';
import type { StoredReplay } from '@tumbletile/store';
import { refuse } from '../messages/index.ts';
import type { WordsReplay } from '../rules/index.ts';

/** A finished word game, without its moves. */
export type ReplaySummary = Omit<WordsReplay, 'steps'> & {
  deck: string;
  publicFrom: number | null;
};

/**
 * The steps can run to megabytes, so they are cut out unparsed. They lie just before the result, and
 * no name can pass for either key, as JSON escapes a quote inside a string.
 */
export function summarise(stored: StoredReplay | Refusal): ReplaySummary | Refusal {
  if (isRefusal(stored)) return stored;
  const text = stored.replay;
  const [steps, result] = [text.indexOf('"steps":['), text.lastIndexOf('"result":{')];
  const replay = JSON.parse(text.slice(0, steps) + text.slice(result)) as WordsReplay;
  if (replay.game !== 'words') return refuse('bad-request', 'words.replay.other-game');
  const deck = /"deck":"([^"]*)"/.exec(text.slice(steps))?.[1] ?? '';
  return { ...replay, deck, publicFrom: stored.publicFrom };
}
