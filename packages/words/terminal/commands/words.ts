import { sample } from '@tumbletile/engine';
import { isRefusal } from '@tumbletile/protocol';
import {
  judgeBy,
  moveOf,
  ownBoard,
  playMove,
  startBoard,
  TILES,
  valueOf,
  type HouseRules,
  type Judge,
} from '../../rules/index.ts';
import {
  drawKeys,
  isQuitting,
  localRandom,
  withTerminal,
  type Outcome,
  type ProcessIo,
  type Terminal,
} from '@tumbletile/terminal';
import { openDictionary, type DictionaryFlags } from '../dictionary.ts';
import { describeBoard, describeEnd, drawBoard } from '../draw-board.ts';
import { actionOf, describeActions, keysFor } from '../controls.ts';
import { describeHouseRules, houseRulesOf, type HouseRuleFlags } from '../house-rules.ts';
import { logOf } from '../log.ts';

interface Flags extends HouseRuleFlags, DictionaryFlags {
  deck?: string;
  tiles: number;
  json?: boolean;
}

interface Solitaire {
  deck: string;
  rules: HouseRules;
  judge: Judge;
}

export async function run(flags: Flags, io: ProcessIo): Promise<Outcome> {
  const dictionary = await openDictionary(flags, io);
  const deck = flags.deck ?? sample(TILES, flags.tiles, localRandom).join('');
  const solitaire = { deck, rules: houseRulesOf(flags), judge: judgeBy(dictionary) };

  return withTerminal(
    io,
    { title: 'This is word solitaire.', json: flags.json },
    async (terminal) => {
      await (flags.json ? answerInJson(solitaire, terminal, io) : play(solitaire, terminal));
      return 0;
    },
  );
}

/** Every line that says something gets one answer, even after the end, so a program never loses step. */
async function answerInJson(
  { deck, rules, judge }: Solitaire,
  { input, screen }: Terminal,
  io: ProcessIo,
): Promise<void> {
  let board = startBoard(deck);
  for (let line = await input.next(); line !== null; line = await input.next()) {
    if (line.trim() === '') continue;
    const action = actionOf(line.trim().toLowerCase(), false);
    const played = action && playMove(board, moveOf(action), rules, judge);
    if (!played) screen.print(`That is not a move. ${describeActions(rules)}`);
    else if (!isRefusal(played)) board = played.board;
    const { hand, word, score, deckCount, over, upcoming } = ownBoard(board, rules);
    io.stdout.write(`${JSON.stringify({ hand, word, score, deckCount, over, upcoming })}\n`);
  }
}

async function play({ deck, rules, judge }: Solitaire, terminal: Terminal): Promise<void> {
  const { screen, paint, hasKeys } = terminal;
  const total = valueOf(deck);
  let board = startBoard(deck);
  let notice = '';
  let isAsking = hasKeys;
  screen.print(
    'Draw tiles, add the newest to either end of the word, and score it.',
    ...describeHouseRules(rules),
  );
  if (!hasKeys) screen.print(describeActions(rules));
  terminal.show((size) => {
    const own = ownBoard(board, rules);
    const keys = keysFor(own, rules).map((line) => ` ${drawKeys(line, paint)}`);
    return [...drawBoard(own, total, size, paint), ` ${notice}`, ...(isAsking ? keys : [])];
  });

  while (!board.over) {
    if (!screen.draws) screen.print(describeBoard(ownBoard(board, rules)));
    const pressed = await terminal.press();
    if (pressed === null || isQuitting(pressed)) break;
    const action = actionOf(pressed, hasKeys);
    const played = action && playMove(board, moveOf(action), rules, judge);
    if (played && !isRefusal(played)) {
      board = played.board;
      notice = '';
      const events = played.events.map((event) => ({ ...event, seat: 0 }));
      screen.print(...logOf(events, { names: [], you: 0 }, screen.draws));
    } else {
      notice = played?.message ?? (hasKeys ? '' : `That is not a move. ${describeActions(rules)}`);
      screen.print(...(screen.draws ? [] : [notice]));
    }
  }
  isAsking = false;
  notice = '';
  screen.print();
  screen.close();
  if (board.over) screen.print(...describeEnd(ownBoard(board, rules), total));
}
