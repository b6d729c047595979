import { STRENGTHS, type Strength } from '@tumbletile/protocol';
import { t } from '../messages/index.ts';

export const STRENGTH_CHOICES: readonly { value: Strength; label: string }[] = STRENGTHS.map(
  (value) => ({ value, label: t(`web.lobby.strength.${value}`) }),
);
