import type { GameScreens } from '@tumbletile/ui/feature.ts';
import Play from './Play.svelte';

export default {
  Play,
  summary: [
    'Roll as often as you dare.',
    'Hold to bank the pot: a 1 loses it.',
    'The first to bank 50 wins.',
  ],
  rulebook: {
    aim: 'Be the first to bank 50.',
    parts: [
      {
        title: 'Your turn',
        rules: [
          ['Roll', 'A 2 to 6 goes into the pot. A 1 empties the pot, and ends your turn.'],
          ['Hold', 'The pot is added to your score, and your turn ends.'],
        ],
      },
    ],
  },
  replay: () => import('./replay.ts'),
} satisfies GameScreens;
