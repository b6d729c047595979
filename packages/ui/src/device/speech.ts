import { pageLanguage } from '@tumbletile/messages';
import { preferences } from './preferences.svelte.ts';

export interface SpeechOptions {
  /** A tag such as `fr` or `fr-CA`. The page's language unless given. */
  language?: string;
  /** 1 is the voice's own pace. */
  rate?: number;
  /** For speech that someone has just asked for, such as a word to spell. */
  evenIfMuted?: boolean;
}

/** Browsers list their voices a moment after they are first asked, and never say that there are none. */
const VOICES_WAIT_MS = 1500;
/** Some voices never report their end, so speech is given up on well after it should have ended. */
const LONGEST_START_MS = 2000;
const LONGEST_LETTER_MS = 150;

let voicesLoaded: Promise<void> | undefined;
/** Ends the speech under way. It also holds the utterance, whose events Chrome drops once nothing does. */
let interrupt: (() => void) | undefined;

function loadVoices(): Promise<void> {
  return (voicesLoaded ??= new Promise((resolve) => {
    if (speechSynthesis.getVoices().length > 0) return resolve();
    // Safari 15 has no addEventListener here.
    speechSynthesis.onvoiceschanged = () => speechSynthesis.getVoices().length > 0 && resolve();
    setTimeout(resolve, VOICES_WAIT_MS);
  }));
}

/** Android writes `fr_FR`. */
const tagOf = (tag: string): string => tag.toLowerCase().replace('_', '-');
const baseOf = (tag: string): string | undefined => tagOf(tag).split('-')[0];

/** A voice on the device comes first: it works offline, and sends the text to no one. */
async function findVoice(language: string): Promise<SpeechSynthesisVoice | undefined> {
  if (!('speechSynthesis' in window)) return undefined;
  await loadVoices();
  const accents = [language, ...navigator.languages].map(tagOf);
  const merit = (voice: SpeechSynthesisVoice): number =>
    4 * Number(voice.localService) +
    2 * Number(accents.includes(tagOf(voice.lang))) +
    Number(voice.default);
  return speechSynthesis
    .getVoices()
    .filter((voice) => baseOf(voice.lang) === baseOf(language))
    .sort((a, b) => merit(b) - merit(a))[0];
}

export async function hasVoice(language: string = pageLanguage()): Promise<boolean> {
  return (await findVoice(language)) !== undefined;
}

/** Safari lets a page speak only once it has done so from within a tap. */
export function wakeSpeech(): void {
  if ('speechSynthesis' in window && !interrupt)
    speechSynthesis.speak(new SpeechSynthesisUtterance(''));
}

export function stopSpeaking(): void {
  interrupt?.();
}

/**
 * Says the text in place of whatever is being said, and resolves when that is over. It gives `false` if
 * the text was not said to its end: muted, no voice, a failure, or cut short. It never rejects.
 */
export function speak(text: string, options: SpeechOptions = {}): Promise<boolean> {
  const { language = pageLanguage(), rate = 1, evenIfMuted } = options;
  stopSpeaking();
  if (preferences.muted && !evenIfMuted) return Promise.resolve(false);

  return new Promise((resolve) => {
    let utterance: SpeechSynthesisUtterance | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function finish(said: boolean): void {
      if (interrupt !== cutShort) return;
      interrupt = undefined;
      clearTimeout(timer);
      if (utterance && !said) speechSynthesis.cancel();
      resolve(said);
    }
    const cutShort = (): void => finish(false);
    interrupt = cutShort;

    void findVoice(language).then((voice) => {
      if (!voice || interrupt !== cutShort) return cutShort();
      // The marks that set a name apart in right-to-left text are for the eye.
      utterance = new SpeechSynthesisUtterance(text.replace(/[\u2066-\u2069]/g, ''));
      Object.assign(utterance, { voice, lang: voice.lang, rate });
      utterance.onend = () => finish(true);
      utterance.onerror = cutShort;
      timer = setTimeout(cutShort, LONGEST_START_MS + (text.length * LONGEST_LETTER_MS) / rate);
      speechSynthesis.speak(utterance);
    });
  });
}
