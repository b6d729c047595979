import type { TerminalFeature } from '@tumbletile/terminal';

export const pigTerminal: TerminalFeature = {
  game: {
    id: 'pig',
    loadScreen: () => import('./match.ts'),
    loadChecker: async () => ({
      game: (await import('../rules/game.ts')).pig,
      findings: ['Every die follows from the secret and the nonces.'],
    }),
  },
};
