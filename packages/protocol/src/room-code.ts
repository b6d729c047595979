/** No vowels, and nothing that passes for another character: no 0, 1, B, G, L, Q, S, V or Z. */
const ALPHABET = 'CDFHJKMNPRTWX23456789';
export const CODE_LENGTH = 6;

/** A new code. Three letters never stand together, so it spells nothing, even without vowels. */
export function drawCode(below: (bound: number) => number): string {
  for (;;) {
    const code = Array.from({ length: CODE_LENGTH }, () => ALPHABET[below(ALPHABET.length)]).join(
      '',
    );
    if (!/[A-Z]{3}/.test(code)) return code;
  }
}

/** The code in what a person typed or pasted: `k7m 2px`, `K7M-2PX` or a whole link. */
export function readCode(text: string): string | null {
  const typed = /^.*\/r\/([\w%-]+)/s.exec(text)?.[1] ?? text;
  const code = typed
    .normalize('NFKC')
    .replace(/%20|[\s\p{Pd}]/gu, '')
    .toUpperCase();
  return code.length === CODE_LENGTH && /^[A-Z\d]+$/.test(code) ? code : null;
}
