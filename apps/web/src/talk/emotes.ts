import type { Emote, Talk } from '@tumbletile/protocol';
import { t } from '../messages/index.ts';

export const EMOTE_FACES: Record<Emote, string> = {
  wave: '👋',
  clap: '👏',
  laugh: '😄',
  wow: '😮',
  oops: '🙈',
  luck: '🍀',
};

export function textOf(talk: Talk): string {
  return 'text' in talk ? talk.text : t(`web.talk.emote.${talk.emote}`);
}
