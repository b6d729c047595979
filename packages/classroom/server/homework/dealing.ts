// Begins a pupil's next round.
import { chooseGame, seededRandom, type Deal } from '@tumbletile/engine';
import { needsExactLetters } from '@tumbletile/lexicon/reader';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import { openSolo } from '@tumbletile/runtime';
import { FOR_GOOD, randomHex, type Services } from '@tumbletile/server-kit';
import { DECK_SIZES, RELAXED, wordLanguageFor } from '@tumbletile/words/rules';
import { inOrderMet, neediestFirst, nextWords, spellingTiles } from '../../rules/homework/index.ts';
import type { Assignment, HomeworkLabel, SpellingRound } from '../../rules/homework/index.ts';
import type { PupilRow } from './class-queries.ts';
import type { MarkedRound, RoundRow } from './round-queries.ts';
import { marksIn } from './stored-marks.ts';

/** An assignment, and those set before it whose words may return in it. */
export interface Homework {
  assignment: Assignment;
  earlier: Assignment[];
}

export function homeworkOf(assignment: Assignment, all: readonly Assignment[]): Homework {
  const { language } = assignment;
  const before = all.slice(0, all.indexOf(assignment));
  return { assignment, earlier: before.filter((other) => other.language === language) };
}

export function wordsToDeal({ assignment, earlier }: Homework, rounds: MarkedRound[]): string[] {
  const own = inOrderMet(rounds.filter((round) => round.assignment === assignment.id));
  const past = new Set(earlier.flatMap(({ list }) => list));
  return nextWords(assignment, own, neediestFirst(past, inOrderMet(rounds)));
}

/** A word that returns keeps its own letters, even in a week whose list needs none. */
function needsOwnLetters({ assignment }: Homework, words: readonly string[]): boolean {
  const language = wordLanguageFor(assignment.language);
  return assignment.exactLetters || needsExactLetters(words, language);
}

/** A room for the pupil alone, with the deck dealt and the match begun. */
export async function openRound(
  { games, rooms }: Services,
  pupil: PupilRow,
  homework: Homework,
  round: { id: string; words: string[] },
): Promise<string | Refusal> {
  const { id, difficulty, faceUp, listOnly } = homework.assignment;
  const language = wordLanguageFor(homework.assignment.language);
  const choice = chooseGame(games, 'words', {
    ...RELAXED,
    list: round.words,
    showList: true,
    difficulty,
    tiles: Math.max(DECK_SIZES.min, round.words.join('').length),
    preview: faceUp ? DECK_SIZES.max : 0,
    ...(language !== 'en' && { language }),
    ...(needsOwnLetters(homework, round.words) && { exactLetters: true }),
    ...(listOnly && { listOnly }),
  });
  if (isRefusal(choice)) return choice;
  const deal = choice.game.choose?.(choice.options, 0, seededRandom(parseInt(randomHex(4), 16)));
  if (!deal) throw new Error('A list gave no deck.');
  const label: HomeworkLabel = { kind: 'homework', assignment: id, round: round.id, counts: true };
  const preset: Deal = { label, content: deal.content, privateUntil: FOR_GOOD };
  const live = await openSolo(rooms, { ...choice, host: pupil.id, preset }, pupil.name);
  return isRefusal(live) ? live : live.code;
}

export function spellingRoundOf({ assignment, earlier }: Homework, row: RoundRow): SpellingRound {
  const pending = JSON.parse(row.pending ?? '[]') as string[];
  const marks = marksIn(row.marks);
  const words = [...assignment.list, ...pending, ...marks.map(({ word }) => word)];
  const exactLetters = needsOwnLetters({ assignment, earlier }, words);
  const sentenceFor = (word: string): string | undefined =>
    [...earlier, assignment].findLast(({ sentences }) => sentences[word])?.sentences[word];
  return {
    id: row.id,
    language: assignment.language,
    tiles: spellingTiles(words, { language: assignment.language, exactLetters }),
    words: pending.map((word) => ({ word, sentence: sentenceFor(word) })),
    marks,
    step: row.step,
  };
}
