import type { ReplayScreens } from '@tumbletile/ui/feature.ts';
import { t } from '../../messages/index.ts';
import { snakesRules } from '../../rules/index.ts';
import OddsReview from './OddsReview.svelte';
import ReplayBoard from './ReplayBoard.svelte';
import ThrowCounts from './ThrowCounts.svelte';

export default {
  editions: () => [snakesRules],
  chance: t('snakes.dice'),
  Frame: ReplayBoard,
  Review: OddsReview,
  Evidence: ThrowCounts,
  stepMs: 1900,
} satisfies ReplayScreens;
