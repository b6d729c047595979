import { isAllowed, wakeAudio } from './audio.ts';

/** A pitch in hertz, when it starts and how long it rings in seconds, and a pitch to glide to. */
type Note = [hertz: number, at: number, length: number, glide?: number];

const run = (pitches: number[], step: number, length: number): Note[] =>
  pitches.map((hertz, index) => [hertz, index * step, length]);

const SOUNDS = {
  roll: run([210, 260, 190, 280, 230], 0.055, 0.05),
  hop: [[440, 0, 0.07, 560]],
  bounce: [[330, 0, 0.16, 220]],
  rise: run([392, 494, 587, 698, 784], 0.08, 0.16),
  fall: [[620, 0, 0.6, 150]],
  draw: [[300, 0, 0.06, 380]],
  place: [[240, 0, 0.07, 180]],
  score: run([523, 659, 784], 0.07, 0.25),
  discard: run([262, 196], 0.1, 0.18),
  turn: run([587, 880], 0.11, 0.28),
  pop: [[660, 0, 0.09, 880]],
  win: run([523, 659, 784, 1047, 784, 1047], 0.12, 0.4),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.09;

export function playSound(sound: Sound): void {
  const context = wakeAudio();
  if (context?.state !== 'running') return;
  for (const [hertz, at, length, glide] of SOUNDS[sound] as Note[]) {
    const start = context.currentTime + at;
    const tone = new OscillatorNode(context, { type: 'triangle' });
    const envelope = new GainNode(context, { gain: 0 });
    const { gain } = envelope;
    tone.connect(envelope).connect(context.destination);
    tone.frequency.setValueAtTime(hertz, start);
    if (glide) tone.frequency.exponentialRampToValueAtTime(glide, start + length);
    gain.setValueAtTime(0, start);
    gain.linearRampToValueAtTime(VOLUME, start + 0.008);
    gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.start(start);
    tone.stop(start + length);
  }
}

export function vibrate(): void {
  if (isAllowed() && 'vibrate' in navigator) navigator.vibrate(60);
}
