import type { WebFeature } from '@tumbletile/ui/feature.ts';
import { RELAXED } from '../rules/options.ts';
import Art from './Art.svelte';

export default {
  game: {
    id: 'words',
    title: 'Word solitaire',
    blurb: 'Grow words at both ends. For 1–4.',
    Art,
    screens: () => import('./screens.ts'),
    playAlone: 'Play solitaire',
    playWithFriends: 'Race friends',
    firstOptions: { ...RELAXED },
    botStrengths: true,
    simultaneous: true,
  },
} satisfies WebFeature;
