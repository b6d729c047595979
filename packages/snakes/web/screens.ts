import type { GameScreens } from '@tumbletile/ui/feature.ts';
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
    'Throw the die and move that many squares.',
    'Climb the ladders, and slide down the snakes.',
    'The first to land exactly on 100 wins.',
  ],
  describeOptions: ({ startOffBoard, sixRollsAgain, overshoot, turnSeconds }) =>
    [
      startOffBoard === true && 'Start off the board',
      sixRollsAgain === true && 'A six throws again',
      overshoot === 'stay' && 'A throw past 100 stays put',
      typeof turnSeconds === 'number' && `${turnSeconds} seconds a turn`,
    ].filter((phrase) => phrase !== false),
  replay: () => import('./replay/index.ts'),
};

export default screens;
