import type { ReplayScreens } from '../../screens.ts';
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
