import type { WebFeature } from '@tumbletile/ui/feature.ts';
import { t } from '../messages/index.ts';
import { RELAXED } from '../rules/options.ts';
import Art from './Art.svelte';

export default {
  game: {
    id: 'words',
    title: t('words.home.title'),
    blurb: t('words.home.blurb'),
    Art,
    screens: () => import('./screens.ts'),
    playAlone: t('words.home.alone'),
    playWithFriends: t('words.home.friends'),
    firstOptions: { ...RELAXED },
    botStrengths: true,
    simultaneous: true,
  },
} satisfies WebFeature;
