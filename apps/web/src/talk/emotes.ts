import type { Emote, Talk } from '@tumbletile/protocol';

export const EMOTE_FACES: Record<Emote, { face: string; words: string }> = {
  wave: { face: '👋', words: 'Hello!' },
  clap: { face: '👏', words: 'Well played!' },
  laugh: { face: '😄', words: 'Ha ha!' },
  wow: { face: '😮', words: 'Wow!' },
  oops: { face: '🙈', words: 'Oops!' },
  luck: { face: '🍀', words: 'Good luck!' },
};

export function wordsOf(talk: Talk): string {
  return 'text' in talk ? talk.text : EMOTE_FACES[talk.emote].words;
}
