import type { WebFeature } from '@tumbletile/ui/feature.ts';
import Art from './Art.svelte';

export default {
  game: {
    id: 'pig',
    title: 'Pig',
    blurb: 'Roll on, or bank it? For 2–4.',
    Art,
    screens: () => import('./screens.ts'),
    playWithFriends: 'Play Pig',
    sharedDevice: true,
  },
} satisfies WebFeature;
