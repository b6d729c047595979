import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findMentions } from './mentions.ts';

function mentionsWith(path: string, text: string): string[] {
  const root = mkdtempSync(join(tmpdir(), 'tumbletile-foundation-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const chess = { name: '@tumbletile/chess', tumbletile: { terms: ['rook', 'en passant'] } };
  const files = {
    'apps/web/package.json': '{}',
    'packages/engine/package.json': '{}',
    'examples/chess/package.json': JSON.stringify(chess),
    [path]: text,
  };
  for (const [file, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), contents);
  }
  return findMentions(root);
}

test.each([
  "import { x } from '@tumbletile/chess/rules';",
  "await import('../../../examples/chess/rules/index.ts');",
  "if (game === 'chess') return;",
  'const whiteRooks = 2;',
  'const MAX_ROOKS = 2;',
  'const allowsEnPassant = true;',
  'color: var(--rook-colour);',
  '// Moves like a rook.',
])('the foundation may not say: %s', (line) => {
  expect(mentionsWith('packages/engine/src/a.ts', `\n${line}`)).toEqual([
    expect.stringMatching(/^packages\/engine\/src\/a.ts:2: .+ belongs to @tumbletile\/chess$/),
  ]);
});

test.each([
  { path: 'apps/web/src/Home.svelte', text: 'A rook', found: 1 },
  { path: 'apps/web/src/RookCard.svelte', text: '', found: 1 },
  { path: 'apps/web/src/Home.svelte', text: 'A crooked rookie', found: 0 },
  { path: 'apps/web/src/features.ts', text: 'A rook', found: 0 },
  { path: 'packages/engine/src/features.ts', text: 'A rook', found: 1 },
  { path: 'packages/engine/src/a.test.ts', text: 'A rook', found: 0 },
  { path: 'packages/engine/src/format-1.ts', text: 'A rook', found: 0 },
  { path: 'examples/chess/rules/a.ts', text: 'A rook', found: 0 },
])('"$text" in $path counts $found times', ({ path, text, found }) => {
  expect(mentionsWith(path, text)).toHaveLength(found);
});
