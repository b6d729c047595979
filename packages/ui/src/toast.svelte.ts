import type { Answer } from '@tumbletile/protocol';
import { announce } from './announcer.svelte.ts';
import { t } from './messages/index.ts';

const SHOWN_MS = 4500;

export const toasts: { text: string | null } = $state({ text: null });
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a sentence for a moment, and announces it. */
export function toast(text: string): void {
  toasts.text = text;
  announce(text);
  clearTimeout(timer);
  timer = setTimeout(() => (toasts.text = null), SHOWN_MS);
}

/** Waits for a command's answer, and shows the reason if it was refused. */
export async function accepted(answer: Promise<Answer>): Promise<boolean> {
  const outcome = await answer;
  if (!outcome.ok) toast(outcome.message);
  return outcome.ok;
}

/** Shows why a request failed: `request(…).catch(toastError)`. */
export function toastError(error: unknown): void {
  toast(error instanceof Error ? error.message : t('ui.failed'));
}
