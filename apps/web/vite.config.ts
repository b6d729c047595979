import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { TARGET } from './tooling/browsers.ts';
import { enforceBudgets } from './tooling/budgets.ts';
import { catalogues } from './tooling/catalogues.ts';
import { scriptFor } from './tooling/chunks.ts';
import { enforceCompatibility } from './tooling/compatibility/plugin.ts';
import { cssFallbacks } from './tooling/css-fallbacks.ts';
import { hostCopies } from './tooling/host-copies.ts';
import { licences } from './tooling/licences.ts';
import { notLoadedPage } from './tooling/not-loaded-page.ts';
import { precompress } from './tooling/precompress.ts';
import { serviceWorker } from './tooling/service-worker.ts';
import { preloadStart, START } from './tooling/start-script.ts';
import { tooOldPage } from './tooling/too-old-page.ts';
import { workerPolyfills } from './tooling/workers.ts';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

/** Stands in for what the game server writes into the page. */
const developmentHead: Plugin = {
  name: 'development-head',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<!--head-->', '<base href="/" />'),
};

/** From the home page, through the lobby and the match, to the result and its check. */
const AROUND_A_GAME = ['room/Room.svelte', 'ui/src/qr.ts', 'replay/MatchReview.svelte'];

const WORDS = 'words/web/screens.ts';
/** Other screens share them, so each would otherwise be a script of its own. */
const SMALL_PARTS = /ui\/src\/|svelte\/|engine\/src\/(linked-stack|random|standings)/;

const QUICK_TO_OPEN = /\/(start|room|screens|replay|check|DailyPage)\b/;

const POLYFILLS = ['web/src/browser/', 'unicode-segmenter/'];

const BUDGETS = [
  { name: 'The home page', kilobytes: 70, loads: [] },
  { name: 'The home page in the oldest browsers', kilobytes: 85, loads: POLYFILLS },
  { name: 'Snakes and Ladders', kilobytes: 130, loads: [...AROUND_A_GAME, 'snakes/web/'] },
  {
    name: 'Word solitaire',
    kilobytes: 130,
    loads: [...AROUND_A_GAME, WORDS, 'words/web/review/replay-screens.ts'],
  },
];

export default defineConfig({
  // Every address is relative to the <base> that the server writes, so any base path works.
  base: './',
  plugins: [
    svelte(),
    developmentHead,
    catalogues(),
    hostCopies(),
    preloadStart(),
    tooOldPage(),
    notLoadedPage(),
    serviceWorker(),
    licences(),
    precompress(),
    enforceBudgets(BUDGETS),
    enforceCompatibility(),
  ],
  worker: { plugins: () => [catalogues(), workerPolyfills(), enforceCompatibility()] },
  css: { postcss: { plugins: [cssFallbacks] } },
  build: {
    target: TARGET,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // The first script lists what to fetch beside each lazy part, which only these are worth.
      resolveDependencies: (file, needs) => (QUICK_TO_OPEN.test(file) ? needs : []),
    },
    reportCompressedSize: false,
    // Over HTTP/1.1 a browser makes six requests at a time, so many small files delay the socket.
    rolldownOptions: {
      checks: { pluginTimings: false },
      // Svelte's indexes lead to these, which would stay even where nothing uses them.
      treeshake: {
        moduleSideEffects: [
          { test: /svelte\/src\/(reactivity|legacy|internal\/client\/dom)\//, sideEffects: false },
        ],
      },
      output: {
        codeSplitting: {
          groups: [
            // Only a device's host runs it, though most modules could reach it.
            { name: 'schemas', test: /node_modules\/zod\// },
            { name: 'main', tags: ['$initial'] },
            // Svelte's index also leads to its measuring of boxes, which only a room does.
            {
              ...scriptFor('start', { module: START, except: /bindings\/size/ }),
              includeDependenciesRecursively: false,
            },
            scriptFor(
              'room',
              { module: 'room/JoinFlow.svelte' },
              { module: WORDS, only: SMALL_PARTS },
            ),
            scriptFor('check', { module: 'replay/MatchReview.svelte' }),
            {
              ...scriptFor('words', { module: WORDS, only: /words\/(web|rules)\// }),
              // The rules' index also leads to the reader of word lists, which no board needs.
              includeDependenciesRecursively: false,
            },
          ],
        },
      },
    },
  },
  server: { proxy: { '/api': server, '/socket.io': { target: server, ws: true } } },
});
