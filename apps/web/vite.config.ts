import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

/** Stands in for what the game server writes into the page. */
const developmentHead: Plugin = {
  name: 'development-head',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<!--head-->', '<base href="/" />'),
};

export default defineConfig({
  // Every address is relative to the <base> that the server writes, so any base path works.
  base: './',
  plugins: [svelte(), developmentHead],
  build: {
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  server: { proxy: { '/api': server, '/socket.io': { target: server, ws: true } } },
});
