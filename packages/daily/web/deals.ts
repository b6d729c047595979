import type { DealTraits } from '@tumbletile/ui/feature.ts';
import { isolated } from '@tumbletile/ui/room/seating.ts';
import type { ChallengeLabel, DailyLabel } from '../rules/deal-labels.ts';
import { dateInWords } from './dates.ts';

const SOLO = {
  personal: true,
  playAgain: 'Practise again',
  leaveWarning: 'Leaving ends this game.',
};

export function dailyTraits({ date, counts, late }: DailyLabel): DealTraits {
  const purpose = !counts ? 'practice' : late ? 'from the archive' : 'this try counts';
  return {
    ...SOLO,
    title: 'Daily puzzle',
    detail: `${dateInWords(date, 'short')}, ${purpose}`,
    tag: `Daily puzzle: ${purpose}`,
    // The room and its replay give the puzzle away, so they are private until its day has ended.
    sharedPage: `daily/${date}`,
    ...(counts && { leaveWarning: 'Leaving ends your try, at the score that you have.' }),
    Result: () => import('./DailyResult.svelte'),
    resultLeads: true,
  };
}

export function challengeTraits({ from, score, practice }: ChallengeLabel): DealTraits {
  const target = `${score} by ${isolated(from)}`;
  const tag = practice ? `Practice against ${target}` : `To beat: ${target}`;
  return { ...SOLO, detail: tag, tag, Result: () => import('./ChallengeResult.svelte') };
}
