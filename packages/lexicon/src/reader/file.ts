import { t } from '../messages/index.ts';

/** Why nothing could be read. */
export interface Unreadable {
  cause:
    'large' | 'old-office' | 'pdf' | 'rich-text' | 'binary' | 'crowded' | 'damaged' | 'unopened';
}

export function describeUnreadable(name: string, { cause }: Unreadable): string {
  return t(`lexicon.file.${cause}`, { name });
}

export const LARGEST_FILE = 50 * 1024 * 1024;
export const TOO_LARGE: Unreadable = { cause: 'large' };

const SAMPLE = 4096;
const OTHER_FORMATS = {
  '\xd0\xcf\x11\xe0': 'old-office',
  '%PDF-': 'pdf',
  '{\\rtf': 'rich-text',
} as const;

async function encodingOf(bytes: Uint8Array): Promise<string> {
  // chardet knows UTF-16 only by its mark. Without one, Latin letters leave every other byte zero.
  const head = bytes.subarray(0, SAMPLE);
  const zeros = head.filter((byte) => byte === 0).length;
  if (zeros > head.length * 0.4 && head[0] !== 0xfe) return head[0] === 0 ? 'utf-16be' : 'utf-16le';
  const { analyse } = await import('chardet');
  // Only bytes beyond ASCII tell encodings apart, and a short list cannot tell its code page.
  const from = Math.max(
    0,
    bytes.findIndex((byte) => byte > 0x7f),
  );
  const matches = analyse(bytes.subarray(from, from + SAMPLE));
  const best = (names: RegExp): string | undefined =>
    matches.find(({ name }) => names.test(name))?.name;
  // Greek and Russian are the exception: all of their letters lie beyond ASCII.
  const beyond = head.filter((byte) => byte >= 0xc0).length;
  const isLatin = beyond <= head.filter((byte) => byte > 0x40).length * 0.8;
  const codePage = isLatin ? 'windows-1252' : (best(/125[13]|8859-7|KOI8/) ?? 'windows-1251');
  return best(/^UTF-(8|16)/) ?? codePage;
}

/** The text of a plain file, an .xlsx or a .docx. Each library is loaded only if it is needed. */
export async function textOfFile(bytes: Uint8Array): Promise<string | Unreadable> {
  if (bytes.length > LARGEST_FILE) return TOO_LARGE;
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith('PK\x03\x04')) return (await import('./office.ts')).textOfOffice(bytes);
  const [, cause] = Object.entries(OTHER_FORMATS).find(([mark]) => start.startsWith(mark)) ?? [];
  if (cause) return { cause };
  // Unless it is streaming, Node 20 decodes Windows-1252 as Latin-1.
  const text = new TextDecoder(await encodingOf(bytes)).decode(bytes, { stream: true });
  const head = text.slice(0, SAMPLE).replaceAll('\x1a', '').replaceAll('\x1b', '');
  const controls = head.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  const isBinary = text.includes('\0') || controls > head.length / 50;
  return isBinary ? { cause: 'binary' } : text.replace(/^ï»¿/, '');
}
