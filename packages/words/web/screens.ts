import type { GameScreens } from '@tumbletile/ui/feature.ts';
import { t } from '../messages/index.ts';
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
  summary: [t('words.summary.draw'), t('words.summary.place'), t('words.summary.score')],
  describeOptions,
  replay: () => import('./review/replay-screens.ts'),
};

export default screens;
