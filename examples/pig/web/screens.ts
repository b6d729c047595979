import type { GameScreens } from '@tumbletile/ui/feature.ts';
import { t } from '../messages/index.ts';
import Play from './Play.svelte';

export default {
  Play,
  summary: [t('pig.summary.roll'), t('pig.summary.hold'), t('pig.goal', { goal: 50 })],
  rulebook: {
    aim: t('pig.rules.aim'),
    parts: [
      {
        title: t('pig.rules.turn'),
        rules: [
          [t('pig.roll'), t('pig.rules.roll')],
          [t('pig.hold'), t('pig.rules.hold')],
        ],
      },
    ],
  },
  replay: () => import('./replay.ts'),
} satisfies GameScreens;
