import type { Rulebook } from '@tumbletile/ui/feature.ts';
import { t } from '../messages/index.ts';

export const rulebook: Rulebook = {
  aim: t('snakes.rules.aim'),
  parts: [
    {
      title: t('snakes.rules.game'),
      rules: [
        [t('snakes.rules.first'), t('snakes.rules.first.text')],
        [t('snakes.rules.turn'), t('snakes.rules.turn.text')],
        [t('snakes.rules.ladders'), t('snakes.rules.ladders.text')],
        [t('snakes.rules.snakes'), t('snakes.rules.snakes.text')],
        [t('snakes.rules.finish'), t('snakes.rules.finish.text')],
      ],
    },
    {
      title: t('snakes.rules.house'),
      rules: [
        [t('snakes.option.short'), t('snakes.rules.short.text')],
        [t('snakes.option.off-board'), t('snakes.rules.off-board.text')],
        [t('snakes.rules.six'), t('snakes.rules.six.text')],
        [t('snakes.rules.stay'), t('snakes.rules.stay.text')],
        [t('snakes.option.clock'), t('snakes.rules.clock.text')],
      ],
    },
    {
      title: t('snakes.rules.fair'),
      rules: [[t('snakes.rules.check'), t('snakes.rules.check.text')]],
    },
  ],
};
