import type { WebFeature } from '@tumbletile/ui/feature.ts';
import type { ChallengeLabel, DailyLabel } from '../rules/deal-labels.ts';
import { challengeTraits, dailyTraits } from './deals.ts';
import TodayCard from './TodayCard.svelte';

export default {
  pages: {
    daily: () => import('./DailyPage.svelte'),
    'daily/:date': () => import('./DailyPage.svelte'),
    'challenge/:id': () => import('./challenges/ChallengePage.svelte'),
    challenges: () => import('./challenges/ChallengesPage.svelte'),
    'group/:id': () => import('./groups/GroupPage.svelte'),
    'group/:id/:date': () => import('./groups/GroupPage.svelte'),
  },
  homeCard: { place: 'above', Card: TodayCard },
  deals: {
    daily: (deal) => dailyTraits(deal as DailyLabel),
    challenge: (deal) => challengeTraits(deal as ChallengeLabel),
  },
  afterReview: { words: () => import('./challenges/ChallengeButton.svelte') },
} satisfies WebFeature;
