// No Docker engine is at hand, so these follow the files' own instructions without one.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { CHECKOUT, machineForTest, MODERN_NODE } from './machine.ts';
import { expectToPlay } from './service.ts';

interface Service {
  build?: { context: string; dockerfile: string };
  ports?: string[];
  volumes?: string[];
  environment?: Record<string, string>;
  network_mode?: string;
  command?: string[];
}

const read = (path: string): string => readFileSync(join(CHECKOUT, path), 'utf8');
const servicesOf = (path: string): Record<string, Service> =>
  (parse(read(path), { merge: true }) as { services: Record<string, Service> }).services;

/** What follows each use of an instruction in the Dockerfile. */
function instructions(name: string): string[] {
  const lines = read('deploy/Dockerfile').replaceAll('\\\n', '').split('\n');
  return lines
    .filter((line) => line.startsWith(`${name} `))
    .map((line) => line.slice(name.length + 1));
}

test.runIf(MODERN_NODE)("the Dockerfile's steps make a global install that plays", async () => {
  const machine = machineForTest(MODERN_NODE, ['install']);
  const inImage = (text: string): string =>
    text.replace(/\/(opt|data|source)\b/g, `${machine.folder}$&`).replace('-o node -g node', '');
  // The image has no git.
  rmSync(join(machine.folder, 'bin/git'));

  const source = machine.copySources(inImage(instructions('WORKDIR').join()));
  for (const step of instructions('RUN')) await machine.run(inImage(step), source);
  // The second stage has nothing of the first but the installed package.
  rmSync(source, { recursive: true });

  const env = inImage(instructions('ENV').join(' '));
  const command = ['ENTRYPOINT', 'CMD'].flatMap((name) => JSON.parse(instructions(name).join()));
  const server = await machine.serve(`${env} PORT=0 ${command.join(' ')}`, machine.folder);
  await expectToPlay(machine, inImage('/opt/tumbletile/lib/node_modules/tumbletile'), server);
  expect(existsSync(inImage(`${instructions('VOLUME')}/tumbletile.db`))).toBe(true);

  const check = instructions('HEALTHCHECK').join().replace(/^CMD /, '');
  await machine.run(`PORT=${new URL(server).port}; ${check}`, machine.folder);
});

test("the first compose file is one service, on the image's port and volume", () => {
  expect(Object.values(servicesOf('compose.yaml'))).toMatchObject([
    {
      build: { context: '.', dockerfile: 'deploy/Dockerfile' },
      ports: [`3000:${instructions('EXPOSE')}`],
      volumes: [`data:${instructions('VOLUME')}`],
    },
  ]);
});

test("in the cluster's, each container has its own network, and nginx looks the nodes up", () => {
  const services = servicesOf('deploy/compose.yaml');
  expect(Object.values(services).filter((service) => service.network_mode)).toEqual([]);

  const [sed = ''] = services.nginx!.command!.at(-1)!.split(' > ');
  const script = sed.replace('/tumbletile.conf', 'deploy/nginx.conf');
  const config = execFileSync('sh', ['-c', script], { cwd: CHECKOUT, encoding: 'utf8' });
  const nodes = Object.entries(services).filter(([, { build }]) => build);
  const servers = nodes.map(([name, { environment }]) => `${name}:${environment!.PORT} resolve`);
  expect(config.match(/(?<=^ +server )\S+ \w+/gm)).toEqual([...servers, ...servers]);
  expect(config).toContain('resolver 127.0.0.11');
  for (const [, { environment }] of nodes)
    expect(environment).not.toHaveProperty('TUMBLETILE_HOST');
});
