import { valueOf, type Action, type HouseRules, type OpenBoard } from '../rules/index.ts';
import type { KeyHelp } from '@tumbletile/terminal';

const ACTIONS: readonly Action[] = [
  'draw',
  'start',
  'end',
  'score',
  'discard',
  'take-back',
  'give-up',
];

const KEYS: ReadonlyMap<string, Action> = new Map([
  ['space', 'draw'],
  ['left', 'start'],
  ['right', 'end'],
  ['return', 'score'],
  ['enter', 'score'],
  ['delete', 'discard'],
  ['x', 'discard'],
  ['backspace', 'take-back'],
  ['g', 'give-up'],
]);

/** What a key on a terminal means, or a line in a pipe. */
export function actionOf(pressed: string, hasKeys: boolean): Action | undefined {
  return hasKeys ? KEYS.get(pressed) : ACTIONS.find((action) => action === pressed);
}

/** What a pipe may say. */
export function describeActions(rules: HouseRules): string {
  const actions = ACTIONS.filter(
    (action) =>
      (action !== 'discard' || rules.freeDiscard) && (action !== 'take-back' || rules.takeBack),
  );
  return `Give one move a line: ${actions.slice(0, -1).join(', ')} or ${actions.at(-1)}.`;
}

/** The keys of play, and then the others. Enter says what it will do. */
export function keysFor(board: OpenBoard, rules: HouseRules): KeyHelp[][] {
  const scoring = {
    'too-short': 'score',
    scores: `score ${valueOf(board.word, rules.language)}`,
    stays: 'keep going',
    discards: 'discard',
  };
  const others: KeyHelp[] = [];
  if (rules.takeBack) others.push(['Backspace', 'take back']);
  if (rules.freeDiscard) others.push(['X', 'clear word']);
  return [
    [
      ['Space', 'draw'],
      ['←', 'to the start'],
      ['→', 'to the end'],
      ['Enter', scoring[board.verdict]],
    ],
    [...others, ['G', 'give up'], ['Q', 'quit']],
  ];
}
