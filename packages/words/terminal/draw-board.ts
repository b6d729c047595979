import { rankOf, tileFace, type OpenBoard, type WordLanguage } from '../rules/index.ts';
import type { Paint, Size, Style } from '@tumbletile/terminal';
import {
  drawCard,
  drawText,
  drawTile,
  FACES,
  sideBySide,
  TILE_WIDTH,
  type Block,
} from './draw-tiles.ts';

const LABEL_WIDTH = 7;
/** The label, the slots at the word's ends, and a count of the tiles that do not fit. */
const MARGINS = LABEL_WIDTH + 8;

const WORD_FACES = {
  'too-short': FACES.wood,
  stays: FACES.wood,
  scores: FACES.good,
  discards: FACES.bad,
};

/** The deck, the word and the hand as tiles, under the score. `total` is the deck's value, if known. */
export function drawBoard(
  board: OpenBoard,
  total: number | null,
  size: Size,
  paint: Paint,
  language?: WordLanguage,
): string[] {
  const room = Math.max(2, Math.floor((size.columns - MARGINS) / TILE_WIDTH));
  const note = (text: string): Block => drawText(text, { dim: true }, paint);
  const row = (label: string, blocks: Block[]): string[] =>
    sideBySide([note(` ${label}`.padEnd(LABEL_WIDTH)), ...blocks]);
  const tiles = (letters: string, most: number, look: (index: number) => Style): Block[] => [
    ...[...letters.slice(0, most)].map((tile, index) =>
      drawTile(tile, look(index), paint, language),
    ),
    ...(letters.length > most ? [note(`+${letters.length - most}`)] : []),
  ];

  const pile = drawCard(String(board.deckCount).padStart(3).padEnd(4), FACES.back, paint);
  const deck = [pile, ...tiles(board.upcoming ?? '', room - 1, () => FACES.resting)];
  // Both ends of the word are in play, so one too long for tiles is spelt out whole.
  const word =
    board.word.length > room
      ? [drawText(`${tileFace(board.word)} `, { bold: true }, paint)]
      : tiles(board.word, room, () => WORD_FACES[board.verdict]);
  const hand = tiles(board.hand, room, (index) => (index === 0 ? FACES.wood : FACES.resting));
  return [
    '',
    ` ${paint(`Score ${board.score}`, { bold: true })}   ${paint(describeRank(board.score, total), { dim: true })}`,
    ...row('Deck', board.deckCount > 0 ? deck : [note('empty')]),
    ...row('Word', board.word ? [note('← '), ...word, note('→')] : [note('empty')]),
    ...row('Hand', board.hand ? hand : [note('empty')]),
  ];
}

function describeRank(score: number, total: number | null): string {
  if (total === null) return '';
  const { reached, next } = rankOf(score, total);
  return [reached, next && `${next.pointsToGo} more for ${next.name}`].filter(Boolean).join(' · ');
}

/** The board in one line, for a pipe. */
export function describeBoard({ hand, word, score, deckCount, upcoming }: OpenBoard): string {
  const next = upcoming ? ` (next ${tileFace(upcoming)})` : '';
  return `Deck ${deckCount}${next}, hand ${tileFace(hand) || '-'}, word ${tileFace(word) || '-'}, score ${score}`;
}

export function describeEnd({ made, score }: OpenBoard, total: number | null): string[] {
  const rank = total === null ? null : rankOf(score, total).reached;
  return [
    made.length > 0 ? `Words made: ${made.join(', ')}.` : 'No words were made.',
    ...(total === null
      ? []
      : [`That is ${score} of the deck's ${total}${rank ? `: ${rank}!` : '.'}`]),
  ];
}
