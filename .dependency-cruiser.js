const tests = ['\\.test\\.ts$', '/testing/'];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    {
      name: 'packages-know-no-app',
      severity: 'error',
      from: { path: '^packages/' },
      to: { path: '^apps/' },
    },
    {
      name: 'games-know-no-other-game-and-no-store',
      severity: 'error',
      from: { path: '^packages/(snakes|words)/', pathNot: tests },
      to: {
        path: '^packages/',
        pathNot: ['^packages/($1|engine|protocol)/', '^packages/lexicon/src/reader/'],
      },
    },
    {
      name: 'the-foundation-knows-no-game',
      severity: 'error',
      from: {
        path: [
          '^packages/(engine|protocol|client|store|lexicon)/',
          '^apps/server/src/(rooms|socket|http|cluster)/',
        ],
        pathNot: tests,
      },
      to: { path: ['^packages/(snakes|words)/', '^apps/server/src/(words|classroom)/'] },
    },
    {
      name: 'rules-run-in-a-browser',
      severity: 'error',
      from: { path: '^packages/(engine|protocol|snakes|words|client)/', pathNot: tests },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'the-browser-knows-no-server',
      severity: 'error',
      from: { path: '^apps/web/src/' },
      to: { path: ['^apps/(server|cli)/', '^packages/store/'] },
    },
    {
      name: 'the-product-uses-no-test-code',
      severity: 'error',
      from: { path: ['^packages/', '^apps/(server|web|cli)/src/'], pathNot: tests },
      to: { path: tests, pathNot: 'node_modules' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['dynamic-import'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: ['/dist/', '^apps/bench/peers/'] },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
