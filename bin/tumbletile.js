#!/usr/bin/env node
let command;
try {
  command = await import('../dist/cli/main.js');
} catch (error) {
  if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
  console.error('Tumbletile is not built yet: run "npm ci" in its folder first.');
  process.exit(1);
}

process.exitCode = await command.main(process.argv.slice(2), process);
