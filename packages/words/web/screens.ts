import type { GameScreens } from '@tumbletile/ui/feature.ts';
import { t } from '../messages/index.ts';
import { describe, type SeenEvent } from '../rules/index.ts';
import { describeOptions } from './house-rules.ts';
import { onDemand } from './on-demand.ts';
import Play from './Play.svelte';
import { rulebook } from './rulebook.ts';

const screens: GameScreens = {
  Play,
  Tv: onDemand(() => import('./Tv.svelte')),
  Options: onDemand(() => import('./Options.svelte')),
  rulebook,
  summary: [t('words.summary.draw'), t('words.summary.place'), t('words.summary.score')],
  describeOptions,
  describeEvent: (event, { seats }) =>
    describe(event as SeenEvent, { names: seats.map(({ name }) => name), you: null }),
  replay: () => import('./review/replay-screens.ts'),
};

export default screens;
