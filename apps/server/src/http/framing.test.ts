import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder } from '../testing/index.ts';
import { serverForTest } from '../testing/server-for-test.ts';

const webRoot = scratchFolder();
writeFileSync(join(webRoot, 'index.html'), '<head><!--head--></head>');
afterAll(() => rmSync(webRoot, { recursive: true }));

const frameOrigins = ['https://portal.example.org', 'https://*.school.example'];
const adminToken = '9f2c41d7e0b35a68c1d4';
const NEVER = { ancestors: "'none'", legacy: 'DENY' };
const NAMED = { ancestors: frameOrigins.join(' '), legacy: null };

test.each([
  { options: {}, path: '/', status: 200, ...NEVER },
  { options: { frameOrigins }, path: '/', status: 200, ...NAMED },
  { options: { frameOrigins }, path: '/r/K7M2PX', status: 404, ...NAMED },
  { options: { frameOrigins }, path: '/admin', status: 404, ...NEVER },
  { options: { frameOrigins, adminToken }, path: '/admin', status: 200, ...NEVER },
  { options: { frameOrigins, adminToken, basePath: 'g' }, path: '/Admin/', status: 200, ...NEVER },
])('$path may be framed by $ancestors, case %#', async ({ options, path, ...wanted }) => {
  const { server } = await serverForTest({ webRoot, ...options });
  const { status, headers } = await fetch(server.url + path);
  expect({
    status,
    ancestors: /frame-ancestors ([^;]*)/.exec(headers.get('content-security-policy')!)?.[1],
    legacy: headers.get('x-frame-options'),
  }).toEqual(wanted);
});
