import type { WebFeature } from '@tumbletile/ui/feature.ts';
import { t } from '../messages/index.ts';
import Art from './Art.svelte';

export default {
  game: {
    id: 'pig',
    title: t('pig.title'),
    blurb: t('pig.blurb'),
    Art,
    screens: () => import('./screens.ts'),
    playWithFriends: t('pig.play'),
    sharedDevice: true,
  },
} satisfies WebFeature;
