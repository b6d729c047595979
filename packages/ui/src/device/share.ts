import { toast } from '../toast.svelte.ts';
import { copyText } from './clipboard.ts';

/** Copies the text, and says whether that worked. */
export async function copy(text: string, done = 'Link copied.'): Promise<void> {
  toast((await copyText(text)) ? done : `This browser would not copy it: ${text}`);
}

export function canShare(): boolean {
  return 'share' in navigator && matchMedia('(pointer: coarse)').matches;
}

/** Opens a phone's own share sheet; elsewhere, copies the text. */
export async function share(text: string, done = 'Copied. Paste it anywhere.'): Promise<void> {
  if (!canShare()) return copy(text, done);
  try {
    await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') await copy(text, done);
  }
}
