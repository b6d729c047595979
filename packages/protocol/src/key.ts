import { CODE_ALPHABET, isUnfitCode } from './room-code.ts';

const GROUP_LENGTH = 4;

/** Over 100 bits. */
export const RECOVERY_KEY_GROUPS = 6;

/** A secret for a person to type, such as `K7M2-PX4C-9DWH`. Each group has over 17 bits. */
export function drawKey(groups: number, below: (bound: number) => number): string {
  const drawn: string[] = [];
  while (drawn.length < groups) {
    const draw = (): string | undefined => CODE_ALPHABET[below(CODE_ALPHABET.length)];
    const group = Array.from({ length: GROUP_LENGTH }, draw).join('');
    if (!isUnfitCode(group)) drawn.push(group);
  }
  return drawn.join('-');
}

/** The key as it was drawn, whatever the letter case, spaces and dashes that it was typed with. */
export function readKey(text: string, groups: number): string | null {
  const typed = text
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
  const isKey = typed.length === groups * GROUP_LENGTH && /^[A-Z\d]+$/.test(typed);
  return isKey ? typed.replace(/.{4}(?!$)/g, '$&-') : null;
}
