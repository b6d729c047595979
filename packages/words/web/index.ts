import { wordLanguageFor } from '@tumbletile/lexicon/languages';
import { pageLanguage } from '@tumbletile/messages';
import type { WebFeature } from '@tumbletile/ui/feature.ts';
import { t } from '../messages/index.ts';
import { RELAXED } from '../rules/options.ts';
import Art from './Art.svelte';

const language = wordLanguageFor(pageLanguage());

export default {
  game: {
    id: 'words',
    title: t('words.home.title'),
    blurb: t('words.home.blurb'),
    Art,
    screens: () => import('./screens.ts'),
    playAlone: t('words.home.alone'),
    playWithFriends: t('words.home.friends'),
    firstOptions: { ...RELAXED, ...(language !== 'en' && { language }) },
    botStrengths: true,
    simultaneous: true,
    onDevice: {
      host: () => import('../device/index.ts'),
      files: ({ language = 'en' }) => [
        `accepted-${language}.lexicon`,
        `common-${language}.lexicon`,
      ],
    },
  },
} satisfies WebFeature;
