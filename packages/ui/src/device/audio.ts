// Apart from sound.ts, as every page wakes the audio and only a room plays any.
import { preferences } from './preferences.svelte.ts';

let context: AudioContext | undefined;

/** Browsers allow neither sound nor vibration until the page has been touched. */
export function isAllowed(): boolean {
  const activation = navigator.userActivation as UserActivation | undefined;
  return !preferences.muted && (activation?.hasBeenActive ?? true);
}

/** Safari starts its audio only from within a tap. */
export function wakeAudio(): AudioContext | undefined {
  if (!isAllowed() || !('AudioContext' in window)) return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => undefined);
  return context;
}
