import type { ReplayScreens } from '@tumbletile/ui/feature.ts';
import { pigRules } from '../rules/rules.ts';
import Frame from './ReplayBoard.svelte';

export default { editions: () => [pigRules], chance: 'Dice', Frame } satisfies ReplayScreens;
