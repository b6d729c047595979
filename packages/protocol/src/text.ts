import { refuse } from './messages/index.ts';
import { isRefusal, type Refusal } from './refusal.ts';

export const NAME_GRAPHEMES = 20;
const NAME_BYTES = 200;
const CHAT_GRAPHEMES = 200;
const CHAT_BYTES = 2000;

const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
// The blank braille cell is a symbol by category, and draws nothing.
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Z}\p{M}\p{Cf}\u2800]/u;

export function graphemes(text: string): string[] {
  // The first segmenter takes over 10 ms to make, which the command cannot spare as it starts.
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Removes control characters, which could command a terminal or reverse the text that follows. */
export function withoutControls(text: string): string {
  return text.replace(UNSAFE, '');
}

function clean(
  raw: string,
  kind: 'name' | 'chat',
  most: number,
  mostBytes: number,
): string | Refusal {
  const tooLong = (): Refusal => refuse('bad-request', `input.${kind}.too-long`, { most });
  const trimmed = withoutControls(raw).trim();
  // Composing a long run of marks takes quadratic time, and could not shrink it enough to fit.
  if (trimmed.length > 2 * mostBytes) return tooLong();
  const text = trimmed.normalize('NFC');
  if (!VISIBLE.test(text)) return refuse('bad-request', `input.${kind}.blank`);
  if (new TextEncoder().encode(text).length > mostBytes) return tooLong();
  return text.length > most && graphemes(text).length > most ? tooLong() : text;
}

/** A player's name as it is stored and shown. */
export function cleanName(raw: string): string | Refusal {
  return clean(raw, 'name', NAME_GRAPHEMES, NAME_BYTES);
}

export function cleanChat(raw: string): string | Refusal {
  return clean(raw, 'chat', CHAT_GRAPHEMES, CHAT_BYTES);
}

/** The name, or "Sam 2" where there is a Sam already. */
export function distinctName(name: string, taken: readonly string[]): string {
  const fold = (text: string): string =>
    text
      .normalize('NFKC')
      .replace(/[\p{Default_Ignorable_Code_Point}\s]/gu, '')
      .toLowerCase();
  const used = new Set(taken.map(fold));
  let candidate = name;
  for (let count = 2; used.has(fold(candidate)); count++) {
    const kept = graphemes(name);
    while (isRefusal(cleanName((candidate = `${kept.join('')} ${count}`.trim())))) kept.pop();
  }
  return candidate;
}
