import { playSound, type Sound } from '@tumbletile/ui/device/sound.ts';
import type { Action } from '../../rules/index.ts';

const SOUNDS: Partial<Record<Action, Sound>> = {
  draw: 'draw',
  start: 'place',
  end: 'place',
  'take-back': 'draw',
};

/** The sound of a tile that is moved. A word makes its own, once it has been judged. */
export function playSoundOf(action: Action): void {
  if (SOUNDS[action]) playSound(SOUNDS[action]);
}
