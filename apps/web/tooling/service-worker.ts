import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { MANIFEST, type Manifest } from '../src/service-worker/contract.ts';
import { TARGET } from './browsers.ts';

const ENTRY = fileURLToPath(new URL('../src/service-worker/main.ts', import.meta.url));
const APP_FILE = /\.(js|css|woff2|svg)$/;

function manifestOf(bundle: Rolldown.OutputBundle): Manifest {
  const manifest: Manifest = { entry: '', always: [], byName: {} };
  for (const [path, file] of Object.entries(bundle)) {
    if (!path.startsWith('assets/')) continue;
    if (file.type === 'chunk' && file.isEntry) manifest.entry = path;
    if (APP_FILE.test(path)) manifest.always.push(path);
    else if (file.type === 'asset') for (const name of file.names) manifest.byName[name] = path;
  }
  return manifest;
}

/** Alone and with no imports, as not every browser runs a service worker that is a module. */
async function buildScript(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { write: false, target: TARGET, lib: { entry: ENTRY, formats: ['iife'], name: 'sw' } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

/** Adds the service worker, and the list of files that it keeps for offline play. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const source = JSON.stringify(manifestOf(bundle));
        this.emitFile({ type: 'asset', fileName: MANIFEST, source });
        this.emitFile({ type: 'asset', fileName: 'sw.js', source: await buildScript() });
      },
    },
  };
}
