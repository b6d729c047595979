import type { GameScreens } from '@tumbletile/ui/feature.ts';
import { t } from '../messages/index.ts';
import { describe, type HouseRules } from '../rules/index.ts';
import { boardIn } from './board-in.ts';
import DeviceSettings from './DeviceSettings.svelte';
import { namesOf, type MatchEvent } from './match-events.ts';
import Options from './Options.svelte';
import Play from './Play.svelte';
import { rulebook } from './rulebook.ts';
import Tv from './Tv.svelte';

const screens: GameScreens = {
  Play,
  Tv,
  Options,
  rulebook,
  DeviceSettings,
  summary: (options) => [
    t('snakes.summary.throw'),
    t('snakes.summary.climb'),
    t('snakes.summary.win', { goal: boardIn(options).goal }),
  ],
  describeOptions: ({ board, startOffBoard, sixRollsAgain, overshoot, turnSeconds }) =>
    [
      board === 'short' && t('snakes.option.short'),
      startOffBoard === true && t('snakes.option.off-board'),
      sixRollsAgain === true && t('snakes.option.six'),
      overshoot === 'stay' && t('snakes.option.stay.chosen', { goal: boardIn({ board }).goal }),
      typeof turnSeconds === 'number' && t('snakes.option.clock.chosen', { seconds: turnSeconds }),
    ].filter((phrase) => phrase !== false),
  describeEvent: (event, { seats, options }) =>
    describe(event as MatchEvent, {
      names: namesOf(seats),
      rules: options as HouseRules,
      order: null,
    }),
  replay: () => import('./replay/index.ts'),
};

export default screens;
