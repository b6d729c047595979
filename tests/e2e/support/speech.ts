import type { Page } from '@playwright/test';

export interface Spoken {
  text: string;
  /** Of the voice that said it. */
  lang: string;
}

export interface Speech {
  /** All that was said so far, across reloads. */
  spoken: Spoken[];
  texts(): string[];
}

interface Voices {
  /** The languages that the device has a voice for. */
  voices?: string[];
  /** As some real voices do, they never report their end. */
  endless?: boolean;
}

/** Runs in the page. As in Chrome, the voices are listed only a moment after they are first asked for. */
function installVoices({ voices, endless }: Required<Voices>): void {
  const { onSpoken } = window as unknown as { onSpoken(spoken: Spoken): Promise<void> };
  let listed: object[] = [];
  const synthesis = {
    onvoiceschanged: null as (() => void) | null,
    getVoices() {
      if (listed.length < voices.length)
        setTimeout(() => {
          listed = voices.map((lang) => ({ lang, name: lang, localService: true, default: false }));
          synthesis.onvoiceschanged?.();
        });
      return listed;
    },
    speak(utterance: Spoken & { onend?: () => void }) {
      const { text, lang } = utterance;
      if (text) void onSpoken({ text, lang }).then(() => endless || utterance.onend?.());
    },
    cancel: () => undefined,
  };
  // The browser's own utterance would refuse a voice that the browser did not make.
  function Utterance(this: { text: string }, text: string): void {
    this.text = text;
  }
  Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
  Object.defineProperty(window, 'SpeechSynthesisUtterance', { value: Utterance });
}

/** Headless browsers have no voices. Call this before the page opens, to give it some that take no time. */
export async function recordSpeech(
  page: Page,
  { voices = ['en-GB', 'es-ES', 'fr-FR', 'de-DE', 'hi-IN', 'ar-SA'], endless = false }: Voices = {},
): Promise<Speech> {
  const spoken: Spoken[] = [];
  await page.exposeFunction('onSpoken', (said: Spoken) => void spoken.push(said));
  await page.addInitScript(installVoices, { voices, endless });
  return { spoken, texts: () => spoken.map(({ text }) => text) };
}
