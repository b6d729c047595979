import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import params from './scripts/message-params-rule.js';

const tests = ['**/*.test.ts', 'tests/e2e/**', '**/testing/independent-verifier.ts'];
const pure = 'A room and its games are pure: take this from the caller.';

export default defineConfig(
  globalIgnores(['**/dist', '**/.turbo', '**/test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.strict,
  ts.configs.stylistic,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    plugins: { messages: { rules: { params } } },
    rules: {
      eqeqeq: 'error',
      'messages/params': 'error',
      'svelte/no-at-html-tags': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { ignoreRestSiblings: true, argsIgnorePattern: '^_' },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['{apps,packages,examples}/**/*.svelte'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          ':matches(SvelteElement, SvelteIfBlock, SvelteElseBlock, SvelteEachBlock, SvelteSnippetBlock) > SvelteText',
          'SvelteAttribute[key.name=/^(aria-label|alt|label|placeholder|title)$/] > SvelteLiteral',
        ].map((text) => ({
          selector: `${text}[value=/[a-z]{2}/]:not([value=/^[\\s·]*Tumbletile\\s*$/])`,
          message: 'Wording goes in a catalogue: see docs/languages.md.',
        })),
      ],
    },
  },
  {
    // A released function that gains a parameter keeps its old signature, for those who pass it to `map`.
    files: ['packages/snakes/rules/board.ts', 'packages/words/rules/tiles.ts'],
    rules: { '@typescript-eslint/unified-signatures': 'off' },
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['packages/engine/src/**', '{packages,examples}/*/{rules,solver}/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['setTimeout', 'setInterval', 'performance', 'process', 'crypto'].map((name) => ({
          name,
          message: pure,
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: pure },
        { object: 'Date', property: 'now', message: pure },
      ],
    },
  },
);
