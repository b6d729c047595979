import { toast } from '../toast.svelte.ts';
import { copyText } from './clipboard.ts';
import { t } from '../messages/index.ts';

/** Copies the text, and says whether that worked. */
export async function copy(text: string, done = t('ui.share.link-copied')): Promise<void> {
  toast((await copyText(text)) ? done : t('ui.share.not-copied', { text }));
}

export function canShare(): boolean {
  return 'share' in navigator && matchMedia('(pointer: coarse)').matches;
}

/** Opens a phone's own share sheet; elsewhere, copies the text. */
export async function share(text: string, done = t('ui.share.copied')): Promise<void> {
  if (!canShare()) return copy(text, done);
  try {
    await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') await copy(text, done);
  }
}
