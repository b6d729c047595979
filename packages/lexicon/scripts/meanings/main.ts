// Reduces WordNet to a few short meanings, fit for children, for each English word that scores.
import { writeFileSync } from 'node:fs';
import { loadAccepted } from '../../src/built-in.ts';
import { isUnfit } from '../../src/exclusions.ts';
import { packMeanings } from '../../src/meanings/file.ts';
import { meaningsOf, textsFor, type Meaning } from './choose.ts';
import { formsOf } from './forms.ts';
import { readSenses } from './wordnet.ts';

/** Too short to score, but their forms do. */
const SHORT_WORDS = ['ax', 'be', 'do', 'go', 'ox'];

const playable = new Set<string>();
for (const word of loadAccepted().words()) if (!isUnfit(word)) playable.add(word.toLowerCase());
const isPlayable = (word: string): boolean => playable.has(word);

const senses = readSenses((word) => SHORT_WORDS.includes(word) || isPlayable(word));
const byForm = new Map<string, Meaning[]>();
for (const [word, all] of senses) {
  const meanings = meaningsOf(word, all);
  for (const part of new Set(meanings.map((meaning) => meaning.part))) {
    const { regular, irregular } = formsOf(word, part);
    // OFFER is not more OFF: a word of its own is taken for a form only of a noun or a verb.
    const likely = regular.filter(
      (form) => part === 'noun' || part === 'verb' || !senses.has(form),
    );
    const theirs = meanings.filter((meaning) => meaning.part === part);
    for (const form of [word, ...likely, ...irregular].filter(isPlayable))
      byForm.set(form, [...(byForm.get(form) ?? []), ...theirs]);
  }
}

const texts = new Map(
  Array.from(byForm, ([form, meanings]) => [form.toUpperCase(), textsFor(form, meanings)]),
);
writeFileSync(new URL('../../lists/meanings-en.bin', import.meta.url), packMeanings(texts));
console.log(`meanings: ${texts.size} words`);
