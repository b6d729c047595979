import type { Action, BoardEvent } from '../../rules/index.ts';
import type { Hint, Solution } from '../../solver/index.ts';

/** The line's next move and word, for as long as the moves made are the line's own. */
export function nextOnLine(
  line: Pick<Solution, 'actions' | 'words'>,
  { actions, events }: { actions: readonly Action[]; events: readonly BoardEvent[] },
): Pick<Hint, 'action' | 'word'> | null {
  const action = line.actions[actions.length];
  if (!action || actions.some((made, index) => made !== line.actions[index])) return null;
  const scored = events.filter(({ type }) => type === 'scored').length;
  return { action, word: line.words[scored] ?? null };
}
