import type { WebFeature } from '@tumbletile/ui/feature.ts';
import { t } from '../messages/index.ts';
import TeachersCard from './TeachersCard.svelte';

export default {
  pages: {
    class: () => import('./list/ListPage.svelte'),
    'class/:id': () => import('./list/ListPage.svelte'),
  },
  homeCard: { place: 'below', Card: TeachersCard },
  supervised: {
    Host: () => import('./desk/Desk.svelte'),
    Tv: () => import('./projector/Projector.svelte'),
    wording: {
      title: t('class.room.title'),
      joinTitle: t('class.join'),
      nameAdvice: t('class.room.name-advice'),
      beforeFirstRound: t('class.room.before'),
      betweenRounds: t('class.room.between'),
      awaitingSeat: t('class.room.awaiting'),
      headcount: (count) => t('class.room.headcount', { count }),
    },
  },
} satisfies WebFeature;
