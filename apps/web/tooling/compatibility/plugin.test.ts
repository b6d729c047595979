import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { TARGET } from '../browsers.ts';
import { enforceCompatibility } from './plugin.ts';
import { tooNewInScripts } from './scripts.ts';
import { tooNewInStyles } from './styles.ts';

test.each([
  ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
  ['Object.groupBy(a, f)', 'Object.groupBy'],
  ['Promise.withResolvers()', 'Promise.withResolvers'],
  ['URL.canParse(a)', 'URL.canParse'],
  ['new Intl.DurationFormat()', 'Intl.DurationFormat'],
  ['new BroadcastChannel("a")', 'BroadcastChannel'],
  ['window.requestIdleCallback(f)', 'requestIdleCallback'],
  ['crypto.randomUUID()', 'crypto.randomUUID'],
  ['a.isSubsetOf(b)', '.isSubsetOf()'],
  ['form.requestSubmit()', '.requestSubmit()'],
  ['a.values().map(f)', 'Iterator.map'],
  ['/(?<!a)b/', 'lookbehind'],
  ['new RegExp(`(?<=${a})b`)', 'lookbehind'],
  ['/[a]/v', 'regex flag v'],
])('the script %s is too new', (code, feature) => {
  expect(tooNewInScripts([code])).toEqual([[feature]]);
});

test.each([
  'Object.values(a).map(f).flat()',
  'URL.createObjectURL(new Intl.ListFormat().format(a))',
  '/(?<name>a)(?:b)/u',
  'class Highlight { union() {} } new Highlight().union()',
])('the script %s is not', (code) => {
  expect(tooNewInScripts([code])).toEqual([[]]);
});

test.each([
  ['a:has(b) {}', [':has']],
  ['@layer a {}', ['@layer']],
  ['@media (width < 1px) {}', ['@media range']],
  ['a { b {} }', ['nesting']],
  ['a { height: 1svh; color: oklch(0 0 0) }', ['unit svh', 'oklch()']],
  ['a { overflow: clip; field-sizing: content }', ['overflow: clip', 'field-sizing:']],
  ['a { user-select: none }', ['user-select:']],
  ['a { -webkit-user-select: none; user-select: none }', []],
  ['@media (min-width: 1px) { :where(a) { inset: 0; width: min(1vw, 1em) } }', []],
])('in the style sheet %s, too new are %j', (sheet, features) => {
  expect(tooNewInStyles(sheet)).toEqual(features);
});

test('a build fails, naming each feature and its file, but not what has a polyfill', async () => {
  const root = mkdtempSync(join(tmpdir(), 'tumbletile-build-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'index.html': '<script type="module" src="./main.js"></script>',
    'main.js': 'import "./library.js"; import "./style.css"; console.log(name.at(-1));',
    'library.js': 'console.log(/(?<=a)b/, AbortSignal.any([]));',
    'style.css': 'a { grid-template-rows: subgrid }',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);

  const settings = { root, configFile: false, logLevel: 'silent' } as const;
  const failure = await build({
    ...settings,
    build: { target: TARGET },
    plugins: [enforceCompatibility()],
  }).then(() => 'It was built.', String);
  expect(failure).toMatch(/lookbehind in \S+library\.js/);
  expect(failure).toMatch(/AbortSignal\.any in \S+library\.js/);
  expect(failure).toMatch(/grid-template-rows: subgrid in \S+\.css/);
  expect(failure).not.toContain('main.js');
});
