// The game server of `npm run dev`, run from its sources, with games of its own.
import { fileURLToPath } from 'node:url';
import { serve } from './src/index.ts';

const inCheckout = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

const server = await serve({
  port: Number(process.env.PORT ?? 3000),
  host: '127.0.0.1',
  data: inCheckout('node_modules/.cache/tumbletile'),
  basePath: '',
  publicUrl: 'http://localhost:5173',
  trustProxy: 0,
  limits: true,
  webRoot: inCheckout('apps/web/dist'),
});
console.log(`The game server is up on port ${server.port}: open the address that Vite shows.`);
