import type { ReplayScreens } from '@tumbletile/ui/feature.ts';
import { t } from '../messages/index.ts';
import { pigRules } from '../rules/rules.ts';
import Frame from './ReplayBoard.svelte';

export default { editions: () => [pigRules], chance: t('pig.dice'), Frame } satisfies ReplayScreens;
