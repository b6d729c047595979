import type { ReplayScreens } from '@tumbletile/ui/feature.ts';
import { findWordsDiscrepancy } from './discrepancy.ts';
import Evidence from './Evidence.svelte';
import Frame from './Frame.svelte';
import Insights from './Insights.svelte';

const screens: ReplayScreens = {
  Frame,
  Insights,
  Evidence,
  chance: 'Deck',
  findDiscrepancy: findWordsDiscrepancy,
};

export default screens;
