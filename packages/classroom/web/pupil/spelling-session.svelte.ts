import { playSound } from '@tumbletile/ui/device/sound.ts';
import { speak, stopSpeaking } from '@tumbletile/ui/device/speech.ts';
import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import { requestAs } from '@tumbletile/ui/guest/api.ts';
import type { ManagedGuest } from '@tumbletile/ui/guest/managed.ts';
import { toastError } from '@tumbletile/ui/toast.svelte.ts';
import type { SpellingRound } from '../../rules/homework/index.ts';
import { refusedWith } from './pupil-requests.ts';

interface Surroundings {
  pupil: ManagedGuest;
  /** The assignment's route. */
  path: string;
  /** This device has a voice for the list's language. */
  voiced: boolean;
  /** Asks the server what comes next. */
  onnext(): void;
}

type Word = SpellingRound['words'][number];

export type Stage =
  | { name: 'look' | 'build'; word: Word }
  | { name: 'checked'; word: Word; spelling: string }
  | { name: 'over' };

const WORD_RATE = 0.8;

/** One round of spelling on this device. */
export class SpellingSession {
  round: SpellingRound;
  stage: Stage;
  /** The word is shown and covered, and not said. */
  looking: boolean;
  readonly #lookingKey: string;
  #checking = false;

  constructor(
    round: SpellingRound,
    readonly around: Surroundings,
  ) {
    this.#lookingKey = `homework-looking:${around.pupil.id}`;
    this.round = $state.raw(round);
    this.looking = $state(!around.voiced || recall(this.#lookingKey, false));
    this.stage = $state.raw(this.#opening());
  }

  /** The word, its sentence, and the word again. In capitals, a voice might spell it out. */
  async say({ word, sentence }: Word): Promise<void> {
    const { language } = this.round;
    const sayWord = (): Promise<boolean> =>
      speak(word.toLowerCase(), { language, rate: WORD_RATE, evenIfMuted: true });
    if ((await sayWord()) && sentence && (await speak(sentence, { language, evenIfMuted: true })))
      await sayWord();
  }

  setLooking(looking: boolean): void {
    stopSpeaking();
    remember(this.#lookingKey, looking || null);
    this.looking = looking;
    this.stage = this.#opening();
  }

  async check(word: Word, spelling: string): Promise<void> {
    if (this.#checking) return;
    this.#checking = true;
    const { pupil, path, onnext } = this.around;
    const answer = { round: this.round.id, step: this.round.step, spelling };
    try {
      this.round = await requestAs(pupil, 'POST', `${path}/answers`, answer);
      this.stage = { name: 'checked', word, spelling };
      stopSpeaking();
      playSound(spelling === word.word ? 'score' : 'pop');
    } catch (error) {
      // After a lost connection her tiles stay, to be checked again.
      toastError(error);
      const final = ['stale', 'unauthorized', 'forbidden', 'not-found'] as const;
      if (final.some((code) => refusedWith(error, code))) onnext();
    }
    this.#checking = false;
  }

  /** From a checked word: to another try, which needs no further look, or to the next word. */
  goOn(checked: Word): void {
    const again = this.round.words[0]?.word === checked.word;
    this.stage = again ? { name: 'build', word: checked } : this.#opening();
  }

  #opening(): Stage {
    const [word] = this.round.words;
    return word ? { name: this.looking ? 'look' : 'build', word } : { name: 'over' };
  }
}
