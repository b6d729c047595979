import type { GameScreens } from '@tumbletile/ui/feature.ts';
import { describeOptions } from './house-rules.ts';
import Options from './Options.svelte';
import Play from './Play.svelte';
import { rulebook } from './rulebook.ts';
import Tv from './Tv.svelte';

const screens: GameScreens = {
  Play,
  Tv,
  Options,
  rulebook,
  summary: [
    'Draw tiles into your hand. Only the newest can be played.',
    'Place it at the start or the end of your word.',
    'Score words of three tiles or more. The most points win.',
  ],
  describeOptions,
  replay: () => import('./review/replay-screens.ts'),
};

export default screens;
