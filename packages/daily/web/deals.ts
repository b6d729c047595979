import type { DealTraits } from '@tumbletile/ui/feature.ts';
import { isolated } from '@tumbletile/ui/room/seating.ts';
import { t } from '../messages/index.ts';

import type { ChallengeLabel, DailyLabel } from '../rules/deal-labels.ts';
import { dateInWords } from './dates.ts';
import { pageOf } from './puzzle-page.ts';

const SOLO = {
  personal: true,
  playAgain: t('daily.deal.again'),
  leaveWarning: t('daily.deal.leave'),
};

export function dailyTraits({ date, language, counts, late }: DailyLabel): DealTraits {
  const purpose = !counts ? 'practice' : late ? 'late' : 'counts';
  return {
    ...SOLO,
    title: t('daily.title'),
    detail: t('daily.deal.detail', { date: dateInWords(date, 'short'), purpose }),
    tag: t('daily.deal.tag', { purpose }),
    // The room and its replay give the puzzle away, so they are private until its day has ended.
    sharedPage: pageOf(date, language),
    ...(counts && { leaveWarning: t('daily.deal.leave.counts') }),
    Result: () => import('./DailyResult.svelte'),
    resultLeads: true,
  };
}

export function challengeTraits({ from, score, practice }: ChallengeLabel): DealTraits {
  const tag = t(practice ? 'challenge.tag.practice' : 'challenge.tag', {
    score,
    name: isolated(from),
  });
  return { ...SOLO, detail: tag, tag, Result: () => import('./challenges/ChallengeResult.svelte') };
}
