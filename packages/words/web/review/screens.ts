import type { ReplayScreens } from '@tumbletile/ui/feature.ts';
import { rulesAsRecorded, type WordsReplay } from '../../rules/index.ts';
import { findWordsDiscrepancy } from './discrepancy.ts';
import Evidence from './Evidence.svelte';
import Frame from './Frame.svelte';
import Insights from './Insights.svelte';

const screens: ReplayScreens = {
  Frame,
  Review: Insights,
  Evidence,
  chance: 'Deck',
  editions: (replay) => [rulesAsRecorded(replay as WordsReplay)],
  compareShown: findWordsDiscrepancy,
};

export default screens;
