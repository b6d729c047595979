import type { ReplayScreens } from '@tumbletile/ui/feature.ts';
import Evidence from './Evidence.svelte';
import Frame from './Frame.svelte';
import Insights from './Insights.svelte';
import { findDiceDiscrepancy } from './record.ts';

const screens: ReplayScreens = {
  Frame,
  Insights,
  Evidence,
  chance: 'Dice',
  stepMs: 1900,
  findDiscrepancy: findDiceDiscrepancy,
};

export default screens;
