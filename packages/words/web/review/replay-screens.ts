import type { ReplayScreens } from '@tumbletile/ui/feature.ts';
import { t } from '../../messages/index.ts';
import { rulesAsRecorded, type WordsReplay } from '../../rules/index.ts';
import { findWordsDiscrepancy } from './discrepancy.ts';
import Evidence from './DealtDeck.svelte';
import Frame from './ReplayStep.svelte';
import Review from './Review.svelte';

const screens: ReplayScreens = {
  Frame,
  Review,
  Evidence,
  chance: t('words.board.deck'),
  editions: (replay) => [rulesAsRecorded(replay as WordsReplay)],
  compareShown: findWordsDiscrepancy,
};

export default screens;
