import type { WebFeature } from '@tumbletile/ui/feature.ts';
import Art from './Art.svelte';

export default {
  game: {
    id: 'snakes',
    title: 'Snakes and Ladders',
    blurb: 'Climb and slide to 100. For 2–4.',
    Art,
    screens: () => import('./screens.ts'),
    sharedDevice: true,
  },
} satisfies WebFeature;
