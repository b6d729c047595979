import type { Rulebook } from '@tumbletile/ui/feature.ts';
import { t } from '../messages/index.ts';

export const rulebook: Rulebook = {
  aim: t('words.rulebook.aim'),
  parts: [
    {
      title: t('words.rulebook.game'),
      rules: [
        [t('words.board.draw'), t('words.rulebook.draw-rule')],
        [t('words.rulebook.place'), t('words.rulebook.place-rule')],
        [t('words.rulebook.score'), t('words.rulebook.score-rule')],
        [t('words.rulebook.end'), t('words.rulebook.end-rule')],
        [t('words.rulebook.race'), t('words.rulebook.race-rule')],
      ],
    },
    {
      title: t('words.rulebook.house-rules'),
      rules: [
        [t('words.options.language'), t('words.rulebook.language-rule')],
        [t('words.rulebook.preview'), t('words.rulebook.preview-rule')],
        [t('words.options.free-discard'), t('words.rulebook.free-discard-rule')],
        [t('words.board.take-back'), t('words.rulebook.take-back-rule')],
        [t('words.rulebook.deck'), t('words.rulebook.deck-rule')],
        [t('words.options.exact-letters'), t('words.rulebook.exact-letters-rule')],
        [t('words.options.list-only'), t('words.rulebook.list-only-rule')],
      ],
    },
    {
      title: t('words.rulebook.keys'),
      rules: [
        [t('words.key.space'), t('words.rulebook.space-rule')],
        [t('words.rulebook.arrows'), t('words.rulebook.arrows-rule')],
        [t('words.key.enter'), t('words.rulebook.enter-rule')],
      ],
    },
  ],
};
