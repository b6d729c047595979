import type { WebFeature } from '@tumbletile/ui/feature.ts';
import TodayCard from './TodayCard.svelte';

const dailyPage = () => import('./DailyPage.svelte');

export default {
  pages: {
    daily: dailyPage,
    'daily/:date': dailyPage,
    'challenge/:id': () => import('./ChallengePage.svelte'),
  },
  homeCard: { place: 'above', Card: TodayCard },
  deals: {
    daily: (deal) => ({
      title: 'Daily puzzle',
      personal: true,
      // The replay gives the puzzle away, so it is private until its day has ended.
      sharedPage: `daily/${(deal as { date?: string }).date}`,
      playAgain: 'Practise again',
    }),
    challenge: () => ({ personal: true, playAgain: 'Practise again' }),
  },
} satisfies WebFeature;
