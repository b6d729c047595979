/** No vowels, and nothing that passes for another character: no 0, 1, B, G, L, Q, S, V or Z. */
export const CODE_ALPHABET = 'CDFHJKMNPRTWX23456789';
const CODE_LENGTH = 6;

/** The digits that are read as each letter. */
const LOOK_ALIKES: Record<string, string> = {
  A: '4',
  B: '68',
  E: '3',
  G: '69',
  R: '2',
  S: '5',
  T: '7',
  Z: '2',
};

/** Model-labelled: parts of the slurs and crude words that the alphabet can spell, with vowels or without. */
const UNFIT_PARTS =
  `ABB APE ARS ASS BAB CAC CNT CRAP DAG DAM DCK DEG FAG FAP FART FAT FCK FEC FEK FGG FGT FKN GAMM GASH HEB HEEB
  JAP JEW KAF KANAK KFR KKK MERD MEX NANC NAZ NEG NGA NGG NGR PAK PECK PED PEE PEN RAP SEMEN SEX SHAG SHAT SHT SKAN SMEG SPAS SPAZ TARD
  TWAT WANG WANK WAP WTF XXX`.split(/\s+/);

/** Whether a code spells something that a child should not be shown, when its digits are read as letters. */
export function isUnfitCode(code: string): boolean {
  const readsAs = (letter: string, char = ''): boolean =>
    char === letter || (char !== '' && (LOOK_ALIKES[letter] ?? '').includes(char));
  return (
    /88|666|69/.test(code) ||
    UNFIT_PARTS.some((part) =>
      [...code].some((_, start) =>
        [...part].every((letter, at) => readsAs(letter, code[start + at])),
      ),
    )
  );
}

/** A new code. Three letters never stand together, so that it spells as little as can be. */
export function drawCode(below: (bound: number) => number): string {
  for (;;) {
    const code = Array.from(
      { length: CODE_LENGTH },
      () => CODE_ALPHABET[below(CODE_ALPHABET.length)],
    ).join('');
    if (!/[A-Z]{3}/.test(code) && !isUnfitCode(code)) return code;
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
