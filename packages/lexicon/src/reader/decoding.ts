/** Why nothing could be read. It completes a sentence that begins with the list's name. */
export interface Unreadable {
  cause: string;
}

export const LARGEST_FILE = 50 * 1024 * 1024;
export const TOO_LARGE: Unreadable = { cause: 'is larger than 50 MB' };

const DOCUMENTS = [
  { magic: 'PK\x03\x04', kind: 'a binary file, such as a Word or Excel document' },
  { magic: '\xd0\xcf\x11\xe0', kind: 'a binary file, such as a Word or Excel document' },
  { magic: '%PDF-', kind: 'a binary file, a PDF' },
  { magic: '{\\rtf', kind: 'a rich text document' },
];

/** Windows-1252 from 0x80 to 0x9F. Some releases of Node decode these as Latin-1's controls. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

// eslint-disable-next-line no-control-regex -- these are what tell a binary file from text
const CONTROLS = /[\x00-\x08\x0e-\x19\x1c-\x1f]/g;
const SAMPLE = 4096;

function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, Latin letters still show: every other byte is zero.
  const head = bytes.subarray(0, SAMPLE);
  const zeroAt = (parity: number): boolean =>
    head.filter((byte, index) => byte === 0 && index % 2 === parity).length > head.length * 0.4;
  if (zeroAt(1)) return 'utf-16le';
  return zeroAt(0) ? 'utf-16be' : null;
}

function textIn(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/^ï»¿/, '')
      .replace(/[\x80-\x9f]/g, (control) => WINDOWS_EXTRAS.charAt(control.charCodeAt(0) - 0x80));
  }
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. */
export function decode(bytes: Uint8Array): string | Unreadable {
  if (bytes.length > LARGEST_FILE) return TOO_LARGE;
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const document = DOCUMENTS.find(({ magic }) => start.startsWith(magic));
  if (document) return { cause: `is ${document.kind}: save it as plain text or CSV` };
  const text = textIn(bytes);
  const head = text.slice(0, SAMPLE);
  const binary = text.includes('\0') || (head.match(CONTROLS)?.length ?? 0) > head.length / 50;
  return binary ? { cause: 'is a binary file, not text' } : text;
}
