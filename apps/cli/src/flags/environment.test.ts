import { applyEnvironment } from '@tumbletile/terminal';
import { expect, test } from 'vitest';
import { serve } from './hosting.ts';

test.each([
  { args: [], env: {}, settings: { port: 3000, limits: true } },
  {
    args: [],
    env: { PORT: '80', DATABASE_URL: 'postgres://db' },
    settings: { port: 80, databaseUrl: 'postgres://db' },
  },
  { args: [], env: { PORT: '80', TUMBLETILE_PORT: '0' }, settings: { port: 0 } },
  { args: [], env: { PORT: '80', TUMBLETILE_PORT: '' }, settings: { port: 80 } },
  { args: ['--port', '81'], env: { TUMBLETILE_PORT: 'nonsense' }, settings: { port: 81 } },
  { args: ['--no-limits'], env: {}, settings: { limits: false } },
  { args: [], env: { TUMBLETILE_NO_LIMITS: '1' }, settings: { limits: false } },
  { args: [], env: { TUMBLETILE_NO_LIMITS: 'false' }, settings: { limits: true } },
  { args: ['--trust-proxy'], env: {}, settings: { trustProxy: 1 } },
  { args: ['--trust-proxy', '2'], env: {}, settings: { trustProxy: 2 } },
  { args: [], env: { TUMBLETILE_TRUST_PROXY: 'true' }, settings: { trustProxy: 1 } },
  { args: [], env: { TUMBLETILE_TRUST_PROXY: 'false' }, settings: { trustProxy: 0 } },
  { args: [], env: { TUMBLETILE_BASE_PATH: 'games/' }, settings: { basePath: '/games' } },
  {
    args: [],
    env: { TUMBLETILE_PUSH_ORIGINS: 'https://A.example:443/, https://b.example:8443/push' },
    settings: { pushOrigins: ['https://a.example', 'https://b.example:8443'] },
  },
  { args: ['--base-path', '/'], env: {}, settings: { basePath: '' } },
  {
    args: [],
    env: { TUMBLETILE_PUBLIC_URL: 'https://a.example/b/' },
    settings: { publicUrl: 'https://a.example/b' },
  },
  {
    args: [],
    env: {
      TUMBLETILE_HOST: '::1',
      TUMBLETILE_DATA: 'd',
      TUMBLETILE_DICTIONARY: 'w',
      TUMBLETILE_METRICS_PORT: '9',
    },
    settings: { host: '::1', data: 'd', dictionary: 'w', metricsPort: 9 },
  },
])('$args with $env give $settings', ({ args, env, settings }) => {
  const command = serve().parse(args, { from: 'user' });
  expect(applyEnvironment(command, env)).toBeNull();
  expect(command.opts()).toMatchObject(settings);
});

test('a bad variable is named', () => {
  expect(applyEnvironment(serve(), { PORT: 'http' })?.message).toBe(
    "PORT cannot be 'http': it takes a whole number from 0 to 65535.",
  );
});
