import type { ReplayScreens } from '@tumbletile/ui/feature.ts';
import { t } from '../../messages/index.ts';
import { rulesAsRecorded, type WordsReplay } from '../../rules/index.ts';
import { onDemand } from '../on-demand.ts';
import { findWordsDiscrepancy } from './discrepancy.ts';
import Review from './Review.svelte';

const screens: ReplayScreens = {
  Frame: onDemand(() => import('./ReplayStep.svelte')),
  Review,
  Evidence: onDemand(() => import('./DealtDeck.svelte')),
  chance: t('words.board.deck'),
  editions: (replay) => [rulesAsRecorded(replay as WordsReplay)],
  compareShown: findWordsDiscrepancy,
};

export default screens;
