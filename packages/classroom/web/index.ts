import type { WebFeature } from '@tumbletile/ui/feature.ts';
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
      title: 'Classroom',
      joinTitle: 'Join the class',
      nameAdvice: 'Use a name that your teacher will know.',
      beforeFirstRound: 'Your teacher will start the round.',
      betweenRounds: 'Your teacher will start the next round.',
      awaitingSeat: 'Your teacher can give you your seat back.',
      headcount: (pupils) => `${pupils} ${pupils === 1 ? 'pupil is' : 'pupils are'} here.`,
    },
  },
} satisfies WebFeature;
