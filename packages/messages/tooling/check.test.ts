import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LANGUAGES } from '../src/index.ts';
import { checkCatalogues } from './check.ts';

const SOUND = { 'toy.hello': 'Hello <b>{name}</b>', 'toy.rank.good': 'Good' };
const PLURAL = { ...SOUND, 'toy.rank.n': '{n, plural, one {#} other {#}}' };
const everyLanguage = (folder: string, messages: object) =>
  Object.fromEntries(Object.keys(LANGUAGES).map((code) => [`${folder}/${code}.json`, messages]));

function faultsWith(changes: Record<string, object | string>): string[] {
  const root = mkdtempSync(join(tmpdir(), 'tumbletile-messages-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    ...everyLanguage('toy/messages', SOUND),
    'toy/Toy.svelte': "{t('toy.hello', { name })} {t(`toy.rank.${rank}`)}",
    ...changes,
  };
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, 'packages', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  }
  return checkCatalogues(root).map((fault) => fault.replace(/^\S*\//, ''));
}

test.each([
  { changes: {}, faults: [] },
  {
    changes: { 'toy/messages/hi.json': { ...SOUND, 'toy.hello': undefined } },
    faults: ['hi.json: toy.hello is missing'],
  },
  {
    changes: { 'toy/messages/de.json': { ...SOUND, 'toy.old': 'Alt' } },
    faults: ['de.json: toy.old is not in en.json'],
  },
  {
    changes: { 'toy/Toy.svelte': '{t(`toy.rank.${rank}`)}', 'toy/toy.test.ts': "t('toy.hello')" },
    faults: ['en.json: toy.hello is unused'],
  },
  {
    changes: { 'toy/messages/fr.json': { ...SOUND, 'toy.hello': 'Salut <b>{nom}</b>' } },
    faults: ['fr.json: toy.hello lacks name', 'fr.json: toy.hello has nom, unlike English'],
  },
  {
    changes: { 'toy/messages/es.json': { ...SOUND, 'toy.hello': 'Hola {name' } },
    faults: [expect.stringContaining('es.json: toy.hello is not ICU MessageFormat')],
  },
  {
    changes: everyLanguage('toy/messages', PLURAL),
    faults: ['few', 'many', 'two', 'zero'].map(
      (form) => `ar.json: toy.rank.n lacks the plural form ${form}`,
    ),
  },
  {
    changes: everyLanguage('toy/web/messages', { 'toy.hello': 'Hi' }),
    faults: ['en.json: toy.hello is in packages/toy/messages too'],
  },
])('the check finds $faults', ({ changes, faults }) => {
  const found = faultsWith(changes);
  expect(found).toEqual(expect.arrayContaining(faults));
  expect(found).toHaveLength(faults.length);
});
