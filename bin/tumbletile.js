#!/usr/bin/env node
// Node 12 must be able to read this file, to be told that it is too old: so no top-level await.

function stop(message) {
  console.error(message);
  process.exit(1);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  stop(
    `Tumbletile cannot run on Node ${process.versions.node}, so install Node 24 from https://nodejs.org and then install Tumbletile again.`,
  );
}

import('../dist/cli/main.js').then(
  async ({ main }) => {
    process.exitCode = await main(process.argv.slice(2), process);
  },
  (error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    stop('Tumbletile is not built yet: run "npm ci && npm run build" in its folder first.');
  },
);
