import { expect, test } from 'vitest';
import { loadAccepted, loadCommon } from './built-in.ts';
import { isUnfit, slursOf, withoutCrude, wordsIn } from './exclusions.ts';

test.each([
  { language: 'es', words: 'niño arboles saltamos pinguino negro', kept: 'scores, class, offered' },
  { language: 'es', words: 'abozalar borracho asesinaron idiotas', kept: 'scores, class' },
  { language: 'es', words: 'mierda jodieron caguemos putas coño', kept: 'scores' },
  { language: 'es', words: 'maricon maricones sudaca whale', kept: '' },
  { language: 'fr', words: 'eleve coeur lapins chantons retard', kept: 'scores, class, offered' },
  { language: 'fr', words: 'actuariel sexuel meurtre tuaient', kept: 'scores, class' },
  { language: 'fr', words: 'merde emmerdaient connards pedophilie', kept: 'scores' },
  { language: 'fr', words: 'bougnoul youpins negresse whale', kept: '' },
] as const)('$language, $words: $kept', ({ language, words, kept }) => {
  const scores = loadAccepted(language);
  const lists = { scores, class: withoutCrude(scores, language), offered: loadCommon(language) };
  for (const word of wordsIn(words)) {
    const found = Object.entries(lists).flatMap(([name, list]) => (list.has(word) ? name : []));
    expect(found.join(', '), word).toBe(kept);
  }
});

test.each(['es', 'fr'] as const)('%s has no slur, and its everyday words are fit', (language) => {
  const accepted = loadAccepted(language);
  expect([...slursOf(language)].filter(accepted.has)).toEqual([]);
  const stray = (word: string): boolean => isUnfit(word, language) || !accepted.has(word);
  expect([...loadCommon(language).words()].filter(stray)).toEqual([]);
});

// A list this large is what makes the graph remember its steps.
test('fragments of the everyday Spanish words are found as a scan finds them', () => {
  const common = loadCommon('es');
  const words = [...common.words()];
  const text = words.join();
  const fragments = words
    .filter((_, index) => index % 40 === 0)
    .flatMap((word) => [
      word.slice(1),
      word.slice(-3),
      `${word.slice(-2)}Ñ`,
      `S${word.slice(1, 4)}`,
    ]);
  expect(fragments.filter(common.canBecome)).toEqual(
    fragments.filter((each) => text.includes(each)),
  );
});

// Live matches and replays name these hashes. To change either list, first keep this edition.
test.each([
  [
    'es',
    '9164a4bbbed6b99bcb849e7aaf25c4051eed2e1ffc31f18953ddffb674ba6a66',
    'c659cb1af7a46dffd30090bb7bffc0a4dba786fd9898aedcbd4171fdda540dc2',
  ],
  [
    'fr',
    '107057edb4e1b381f62c97932d54adb79e264842c2a749303f4d9c58dd47222d',
    '9c711bddc959d7193803d9af025b29e257698edf996cdc5cda69488f6a6eca48',
  ],
] as const)('the words that score in %s have not changed', (language, ...hashes) => {
  const accepted = loadAccepted(language);
  expect([accepted.hash, withoutCrude(accepted, language).hash]).toEqual(hashes);
});
