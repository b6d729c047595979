// The verifier here follows docs/fairness.md and docs/rules.md, and uses none of the project's code.
// If it stops agreeing with the server, one of those pages is out of date.
import assert from 'node:assert/strict';
import { createHash, createHmac } from 'node:crypto';

type Event = Record<string, string | number | boolean | number[]>;
interface Step {
  type: string;
  seat: number;
  move: { type: string; at: string };
  events: Event[];
}
export interface ReplayFile {
  game: string;
  options: Record<string, string | number | boolean> & { list?: string[] };
  commitment: string;
  secret: string;
  nonces: string[];
  deal: { kind: string; content: string; commitment: string };
  steps: Step[];
  seats: unknown[];
  result: { standings: number[][]; scores: number[] | null };
}
type Below = (bound: number) => number;
interface Match {
  play(step: Step): Event[];
  over(): boolean;
  figures(): number[];
}

const JUMPS: Record<number, number> = {
  ...{ 1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100 },
  ...{ 16: 6, 48: 30, 64: 60, 79: 19, 93: 68, 95: 24, 97: 76, 98: 78 },
};
const SHORT_JUMPS: Record<number, number> = {
  ...{ 3: 11, 6: 17, 9: 18, 15: 26, 21: 28 },
  ...{ 14: 4, 19: 8, 24: 16, 29: 20 },
};
export const SETS: Record<string, string> = {
  en: 'A9 B2 C2 D4 E12 F2 G3 H2 I9 J1 K1 L4 M2 N6 O8 P2 Q1 R6 S4 T6 U4 V2 W2 X1 Y2 Z1',
  es: 'A13 B2 C4 D4 E13 F1 G1 H1 I7 J1 L4 M3 N6 O9 P2 Q1 R6 S7 T4 U5 V1 Y1 Z1 Ñ1',
  fr: 'A9 B1 C3 D3 E16 F1 G1 H1 I8 J1 L5 M3 N6 O6 P2 Q1 R7 S7 T6 U6 V2 X1 Y1 Z1',
};
const BY_VALUE: Record<string, string[]> = {
  en: ['', 'AEILNORSTU', 'DG', 'BCMP', 'FHVWY', 'K', '', '', 'JX', '', 'QZ'],
  es: ['', 'AEINORS', 'CDLTU', 'BMP', 'FGHV', 'JQYZ', '', '', 'Ñ'],
  fr: ['', 'AEINORSTU', 'CDLM', 'PV', 'BFGH', '', 'Q', '', 'JXYZ'],
};

export const sha256 = (hex: string, text = '') =>
  createHash('sha256').update(hex, 'hex').update(text).digest('hex');

export function randomNumbers({ secret, nonces }: Pick<ReplayFile, 'secret' | 'nonces'>): Below {
  let counter = 0;
  return function below(bound): number {
    const hmac = createHmac('sha256', Buffer.from(secret, 'hex'));
    const value = hmac
      .update(`${nonces.join(',')}:${counter++}`)
      .digest()
      .readUInt32BE();
    return value >= 2 ** 32 - (2 ** 32 % bound) ? below(bound) : value % bound;
  };
}

export function shuffle(count: number, below: Below, language = 'en'): string {
  const tiles = [
    ...SETS[language]!.replace(/(\D)(\d+) ?/g, (_, tile: string, times: string) =>
      tile.repeat(+times),
    ),
  ];
  return Array.from({ length: count }, () => tiles.splice(below(tiles.length), 1)).join('');
}

function ranked(seats: number[], figures: number[]): number[][] {
  return [...new Set(figures)]
    .sort((a, b) => b - a)
    .map((figure) => seats.filter((_, at) => figures[at] === figure));
}

function snakes({ options, nonces }: ReplayFile, below: Below): Match {
  const [goal, jumps] = options.board === 'short' ? [30, SHORT_JUMPS] : [100, JUMPS];
  const squares: number[] = nonces.map(() => (options.startOffBoard ? 0 : 1));
  const groups = [[...nonces.keys()]];
  const tied = () => groups.find((group) => group.length > 1);
  let dice: number[] = [];
  let turns = 0;

  function play({ type, seat }: Step): Event[] {
    if (type === 'open') return [];
    const group = tied();
    assert.equal(
      seat,
      group ? group[dice.length] : groups[turns % groups.length]![0],
      'out of turn',
    );
    const die = below(6) + 1;
    if (group) {
      const thrown = { type: 'order-roll', seat, die };
      if (dice.push(die) < group.length) return [thrown];
      groups.splice(groups.indexOf(group), 1, ...ranked(group, dice));
      dice = [];
      const seats = tied();
      return [
        thrown,
        seats ? { type: 'tie', seats } : { type: 'order-decided', order: groups.flat() },
      ];
    }
    const from = squares[seat]!;
    let landed = from + die;
    if (landed > goal) landed = options.overshoot === 'stay' ? from : 2 * goal - landed;
    const to = (squares[seat] = jumps[landed] ?? landed);
    if (die < 6 || !options.sixRollsAgain) turns++;
    return [
      { type: 'move', seat, die, from, landed, to },
      ...(to === goal ? [{ type: 'won', seat }] : []),
    ];
  }
  return { play, over: () => squares.includes(goal), figures: () => squares };
}

function words({ options, nonces, deal }: ReplayFile, below: Below): Match {
  const language = String(options.language ?? 'en');
  const valueOf = (tile: string) =>
    Math.max(
      1,
      BY_VALUE[language]!.findIndex((row) => row.includes(tile)),
    );
  const deck =
    deal.kind === 'random' ? shuffle(Number(options.tiles), below, language) : deal.content;
  const cleared = () => ({ word: '', verdict: 'too-short', kept: false, placed: [] as string[] });
  const fresh = () => ({
    deck: [...deck],
    hand: [] as string[],
    score: 0,
    over: false,
    ...cleared(),
  });
  const boards = nonces.map(fresh);

  function end(seat: number, ending: string): Event {
    boards[seat]!.over = true;
    return { type: 'over', ending, score: boards[seat]!.score, seat };
  }

  function outcome({ seat, move, events }: Step): Event {
    const board = boards[seat]!;
    const { word } = board;
    const respell = (spelt: string) => {
      const listed = options.exactLetters && options.list?.includes(spelt);
      const verdict = spelt.length < 3 && !listed ? 'too-short' : String(events[0]?.verdict);
      Object.assign(board, { word: spelt, verdict, kept: false });
      return { word: spelt, verdict };
    };
    if (move.type === 'draw' && board.deck.length > 0) {
      board.placed = [];
      board.hand.unshift(board.deck.shift()!);
      return { type: 'drew', tile: board.hand[0]! };
    }
    if (move.type === 'place' && board.hand.length > 0) {
      const tile = board.hand.shift()!;
      if (options.takeBack) board.placed.push(move.at);
      const spelt = move.at === 'start' ? tile + word : word + tile;
      return { type: 'placed', tile, at: move.at, undoable: options.takeBack!, ...respell(spelt) };
    }
    if (move.type === 'take-back' && board.placed.length > 0) {
      const at = board.placed.pop()!;
      board.hand.unshift(word.at(at === 'start' ? 0 : -1)!);
      return {
        type: 'took-back',
        tile: board.hand[0]!,
        at,
        ...respell(at === 'start' ? word.slice(1) : word.slice(0, -1)),
      };
    }
    const verdict = move.type === 'score' ? board.verdict : null;
    if (verdict === 'stays' && !board.kept) {
      Object.assign(board, { kept: true, placed: [] });
      return { type: 'kept', word };
    }
    Object.assign(board, cleared());
    if (verdict === 'scores') {
      const points = [...word].reduce((sum, tile) => sum + valueOf(tile), 0);
      board.score += points;
      return { type: 'scored', word, points };
    }
    assert(
      verdict === 'discards' || (move.type === 'discard' && options.freeDiscard && word),
      'illegal move',
    );
    return { type: 'discarded', word };
  }

  function play(step: Step): Event[] {
    const { type, seat } = step;
    if (type === 'open') return [{ type: 'dealt', deck }];
    if (type === 'admit') return [{ type: 'joined', seat: boards.push(fresh()) - 1 }];
    if (type === 'stop')
      return boards.flatMap(({ over }, at) => (over ? [] : [end(at, 'stopped')]));
    const board = boards[seat];
    assert(board && !board.over, 'out of turn');
    if (step.move.type === 'give-up') return [end(seat, 'gave-up')];
    const event = { ...outcome(step), seat };
    const spent =
      board.deck.length + board.hand.length + board.placed.length === 0 &&
      board.verdict !== 'scores';
    return spent ? [event, end(seat, 'done')] : [event];
  }
  return {
    play,
    over: () => boards.every(({ over }) => over),
    figures: () => boards.map(({ score }) => score),
  };
}

/** Throws at the first discrepancy. */
export function verify(file: ReplayFile): void {
  assert.equal(sha256(file.secret), file.commitment, 'wrong secret');
  if (file.deal.kind !== 'random')
    assert.equal(sha256(file.secret, file.deal.content), file.deal.commitment, 'wrong deal');
  const match = (file.game === 'snakes' ? snakes : words)(file, randomNumbers(file));
  for (const [index, step] of file.steps.entries()) {
    assert(!match.over() && (step.type === 'open') === (index === 0), 'misplaced step');
    assert.deepEqual(step.events, match.play(step), 'wrong events');
  }
  assert(match.over(), 'unfinished');
  const figures = match.figures();
  const result = {
    standings: ranked([...figures.keys()], figures),
    scores: file.game === 'words' ? figures : null,
  };
  assert.deepEqual(file.result, result, 'wrong result');
  assert.equal(file.seats.length, figures.length, 'wrong seats');
}
