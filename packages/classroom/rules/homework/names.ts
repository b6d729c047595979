const NUMBER_OR_BULLET = /^\s*(\d+[.):]?|[-•*])\s+/;

/** The names in a pasted register: one to a line, or on a single line between commas. */
export function readNames(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const entries = lines.length > 1 ? lines : text.split(/[,;،\t]/);
  return entries
    .map((entry) => entry.replace(NUMBER_OR_BULLET, '').replace(/\s+/g, ' ').trim())
    .map((name) => name.replace(/\s*[,;،]$/, ''))
    .filter(Boolean);
}
