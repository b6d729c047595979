import { isRefusal } from '@tumbletile/protocol';
import { startBoard, type Board } from '../../rules/board.ts';
import type { WordsReplay } from '../../rules/dictionary-rules.ts';
import { moveOf, playMove, type Action } from '../../rules/moves.ts';
import type { HouseRules } from '../../rules/options.ts';
import type { Judge } from '../../rules/verdict.ts';
import { positionOf } from '../problem.ts';

/** A solitaire of those of these actions that are legal, with the board before each and the last. */
export function solitaire(
  deck: string,
  actions: readonly Action[],
  rules: HouseRules,
  judge: Judge,
): Pick<WordsReplay, 'steps' | 'options'> & { boards: Board[] } {
  const boards = [startBoard(deck)];
  const steps: WordsReplay['steps'] = [{ type: 'open', events: [{ type: 'dealt', deck }] }];
  for (const move of actions.map(moveOf)) {
    const played = playMove(boards.at(-1) as Board, move, rules, judge);
    if (isRefusal(played)) continue;
    boards.push(played.board);
    const events = played.events.map((event) => ({ ...event, seat: 0 }));
    steps.push({ type: 'move', seat: 0, move, events });
  }
  return { boards, steps, options: { ...rules, tiles: deck.length } };
}

const ACTIONS: Action[] = ['draw', 'start', 'end', 'score', 'discard', 'take-back'];

interface Node {
  board: Board;
  /** The boards from which one move leads here. */
  before: Node[];
  best: number;
}

/** For each board of one game, the best final score that any sequence of real moves reaches. */
export function bruteForce(boards: readonly Board[], rules: HouseRules, judge: Judge): number[] {
  const nodes = new Map<string, Node>();
  function nodeOf(board: Board): Node {
    const { deck, hand, word, takeBacks } = positionOf(board, rules);
    const key = [deck, hand, word, takeBacks, board.score, board.over, board.kept].join();
    if (!nodes.has(key)) nodes.set(key, { board, before: [], best: -1 });
    return nodes.get(key) as Node;
  }
  const asked = boards.map(nodeOf);
  // A map's iteration takes in what is added on the way.
  for (const node of nodes.values()) {
    for (const action of ACTIONS) {
      const played = playMove(node.board, moveOf(action), rules, judge);
      if (!isRefusal(played)) nodeOf(played.board).before.push(node);
    }
  }
  function spread(node: Node, best: number): void {
    if (node.best >= best) return;
    node.best = best;
    for (const earlier of node.before) spread(earlier, best);
  }
  const byScore = [...nodes.values()].sort((one, other) => other.board.score - one.board.score);
  for (const node of byScore) spread(node, node.board.score);
  return asked.map(({ best }) => best);
}
