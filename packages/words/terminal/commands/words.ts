import { sample } from '@tumbletile/engine';
import type { Lexicon } from '@tumbletile/lexicon';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import {
  DECK_SIZES,
  judgeBy,
  listDeck,
  moveOf,
  ownBoard,
  playMove,
  startBoard,
  tilesOf,
  valueOf,
  type HouseRules,
  type Judge,
} from '../../rules/index.ts';
import { parseDeck } from '../../solver/parse-deck.ts';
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

function deckFor(flags: Flags, dictionary: Lexicon): string | Refusal {
  const { deck, tiles, language, exactLetters } = flags;
  if (deck) return /^[a-z]+$/i.test(deck) ? deck.toUpperCase() : parseDeck(deck, flags);
  // No set has every list's letters, so the deck is made from some of its words.
  const words = exactLetters ? [...dictionary.words()] : [];
  const list = sample(words, Math.min(words.length, tiles), localRandom);
  return list.length > 0
    ? (listDeck({ ...houseRulesOf(flags), tiles, list }, 0, localRandom) ?? '')
    : sample(tilesOf(language), tiles, localRandom).join('');
}

export async function run(flags: Flags, io: ProcessIo): Promise<Outcome> {
  const dictionary = await openDictionary(flags, io);
  const deck = deckFor(flags, dictionary);
  if (isRefusal(deck)) return deck;
  const rules = houseRulesOf(flags);
  // As in a room, a deck that is made from a list lies face up.
  if (flags.exactLetters && !flags.deck) rules.preview = flags.preview ?? DECK_SIZES.max;
  const solitaire = { deck, rules, judge: judgeBy(dictionary) };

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
  const total = valueOf(deck, rules.language);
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
    return [
      ...drawBoard(own, total, size, paint, rules.language),
      ` ${notice}`,
      ...(isAsking ? keys : []),
    ];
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
