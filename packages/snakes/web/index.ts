import type { WebFeature } from '@tumbletile/ui/feature.ts';
import { t } from '../messages/index.ts';
import Art from './Art.svelte';

export default {
  game: {
    id: 'snakes',
    title: t('snakes.title'),
    blurb: t('snakes.blurb'),
    Art,
    screens: () => import('./screens.ts'),
    sharedDevice: true,
    forChildren: () => import('../little-ones/SetUp.svelte'),
    onDevice: { host: () => import('../device/index.ts') },
  },
} satisfies WebFeature;
