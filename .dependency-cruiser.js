const tests = ['\\.test\\.ts$', '/testing/'];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    {
      name: 'packages-know-no-app',
      severity: 'error',
      from: { path: '^(packages|examples/[^/]+)/', pathNot: tests },
      to: { path: '^apps/' },
    },
    {
      name: 'rules-know-no-store-and-no-screen',
      severity: 'error',
      from: { path: '^(packages|examples)/[^/]+/(rules|solver)/', pathNot: tests },
      to: {
        path: '^packages/',
        pathNot: [
          '^packages/(engine|protocol|messages|[^/]+/(rules|solver))/',
          '/messages/',
          '^packages/lexicon/src/(reader/|languages|fragment-index)',
        ],
      },
    },
    {
      name: 'the-foundation-knows-no-game',
      severity: 'error',
      from: {
        path: ['^packages/[^/]+/src/', '^apps/(server|web|cli)/src/'],
        pathNot: [...tests, '^apps/[^/]+/src/features\\.ts$', '^apps/cli/src/library/'],
      },
      to: { path: '^(packages|examples)/[^/]+/(rules|solver|server|web|terminal)/' },
    },
    {
      name: 'rules-and-the-runtime-run-in-a-browser',
      severity: 'error',
      from: {
        path: '^(packages|examples)/(engine|protocol|client|runtime|[^/]+/(rules|solver))/',
        pathNot: tests,
      },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'the-browser-knows-no-server',
      severity: 'error',
      from: { path: ['^apps/web/src/', '^(packages|examples)/(ui|[^/]+/web)/'] },
      to: {
        path: ['^apps/(server|cli)/', '^(packages|examples)/(store|server-kit|[^/]+/server)/'],
      },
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
