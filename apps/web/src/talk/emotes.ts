import type { Emote, Talk } from '@tumbletile/protocol';

export const EMOTE_FACES: Record<Emote, { face: string; text: string }> = {
  wave: { face: '👋', text: 'Hello!' },
  clap: { face: '👏', text: 'Well played!' },
  laugh: { face: '😄', text: 'Ha ha!' },
  wow: { face: '😮', text: 'Wow!' },
  oops: { face: '🙈', text: 'Oops!' },
  luck: { face: '🍀', text: 'Good luck!' },
};

export function textOf(talk: Talk): string {
  return 'text' in talk ? talk.text : EMOTE_FACES[talk.emote].text;
}
