import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const preferences = vi.hoisted(() => ({ muted: false }));
vi.mock('./preferences.svelte.ts', () => ({ preferences }));

class Utterance {
  lang = '';
  onend?: () => void;
  constructor(readonly text: string) {}
}

const voice = (lang: string, localService = true) => ({ lang, localService, default: false });

/** A new page, on a device whose voices say nothing of their end until the test does. */
async function pageWith(voices: object[]) {
  const said: Utterance[] = [];
  const synthesis = {
    onvoiceschanged: () => undefined,
    getVoices: () => voices,
    speak: (utterance: Utterance) => said.push(utterance),
    cancel: vi.fn(),
  };
  vi.stubGlobal('window', { speechSynthesis: synthesis });
  vi.stubGlobal('speechSynthesis', synthesis);
  vi.stubGlobal('SpeechSynthesisUtterance', Utterance);
  vi.stubGlobal('navigator', { languages: ['fr-CA'] });
  vi.resetModules();
  const speech = await import('./speech.ts');
  vi.useFakeTimers();
  return { ...speech, said, synthesis };
}

beforeEach(() => void (preferences.muted = false));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a voice that is listed late is waited for, but not for ever', async () => {
  const voices: object[] = [];
  const { hasVoice, synthesis } = await pageWith(voices);
  const found = hasVoice('fr');
  await vi.advanceTimersByTimeAsync(1000);
  voices.push(voice('fr_FR'));
  synthesis.onvoiceschanged();
  expect([await found, await hasVoice('es')]).toEqual([true, false]);

  const none = (await pageWith([])).hasVoice('fr');
  await vi.runAllTimersAsync();
  expect(await none).toBe(false);
});

test('a voice on the device comes first, and then the accent of the device', async () => {
  const { speak, said } = await pageWith([voice('fr-CA', false), voice('fr-FR'), voice('fr_CA')]);
  const over = speak('\u2068Zoé\u2069', { language: 'fr' });
  await vi.advanceTimersByTimeAsync(0);
  expect(said).toMatchObject([{ text: 'Zoé', lang: 'fr_CA' }]);
  said[0]!.onend!();
  expect(await over).toBe(true);
});

test('speech that is cut short, or never reports its end, is over all the same', async () => {
  const { speak, synthesis } = await pageWith([voice('en-GB')]);
  const first = speak('One');
  await vi.advanceTimersByTimeAsync(0);
  const second = speak('Two');
  expect(await first).toBe(false);
  await vi.runAllTimersAsync();
  expect(await second).toBe(false);
  expect(synthesis.cancel).toHaveBeenCalledTimes(2);
});

test('with the sound off, only what was asked for is said', async () => {
  const { speak, said } = await pageWith([voice('en-GB')]);
  preferences.muted = true;
  expect(await speak('Your turn')).toBe(false);
  void speak('necessary', { evenIfMuted: true });
  await vi.advanceTimersByTimeAsync(0);
  expect(said.map(({ text }) => text)).toEqual(['necessary']);
});
