import { startTestServer, type TestOptions } from './test-server.ts';

const server = await startTestServer(JSON.parse(process.argv[2] ?? '{}') as TestOptions);
process.on('disconnect', () => process.exit());
process.send?.(server.url);
