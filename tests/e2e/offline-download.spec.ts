import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import {
  clearHttpCache,
  expectKept,
  keptFiles,
  playABot,
  test,
  WITH_WORKER,
} from './support/offline.ts';
import { webRoot } from './support/server-fixtures.ts';
import { board } from './support/snakes-screen.ts';

/** This build with one script renamed and one added. Gives the name that is gone. */
function writeNextVersion(folder: string): string {
  cpSync(webRoot, folder, { recursive: true, filter: (path) => !/offline\.json\./.test(path) });
  const read = (name: string): string => readFileSync(`${folder}/${name}`, 'utf8');
  const [old] = /assets\/too-old-[\w-]+\.js\b/.exec(read('index.html'))!;
  writeFileSync(`${folder}/assets/next.js`, `${read(old)};document.body.id = 'next';`);
  writeFileSync(`${folder}/assets/added.js`, '');
  writeFileSync(`${folder}/index.html`, read('index.html').replace(old, 'assets/next.js'));
  const listing = read('offline.json').replace(`${old}"`, 'assets/next.js","assets/added.js"');
  writeFileSync(`${folder}/offline.json`, listing);
  return old;
}

test('a new version replaces the kept one only once it is whole, and games go on', async ({
  player,
  proxyFor,
  server,
  startServer,
}, info) => {
  const proxy = await proxyFor(server);
  const ann = await player('Ann', proxy, WITH_WORKER);
  const { page } = ann;
  const isNext = () => page.evaluate(() => document.body.id === 'next');
  await ann.open('settings');
  await expectKept(ann);
  proxy.intercept = () => 502;
  await ann.open();
  await playABot(ann);
  await expect(board(ann)).toBeVisible();
  const room = `r/${ann.code}`;

  const gone = writeNextVersion(info.outputPath('next'));
  proxy.target = (await startServer({ webRoot: info.outputPath('next') })).url;
  proxy.intercept = (path) => (path.endsWith('added.js') ? 502 : undefined);
  // On a busy machine, the server may be so slow that the kept page comes first.
  await expect.poll(() => ann.open('settings').then(isNext)).toBe(true);
  await expect.poll(() => proxy.paths).toContain('/assets/added.js');
  proxy.intercept = () => 502;
  await clearHttpCache(ann);
  await ann.open(room);
  await expect(board(ann)).toBeVisible();
  expect(await isNext()).toBe(false);

  // The signal comes back while the old page is open, which may still need its own scripts.
  await ann.open('settings');
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
  proxy.intercept = (path) => (path.startsWith('/api/') ? 502 : undefined);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  const keptList = () => page.evaluate(async () => (await caches.match('offline.json'))?.text());
  await expect.poll(keptList).toContain('added.js');
  expect((await keptFiles(ann)).join()).toContain(gone);

  proxy.intercept = () => undefined;
  await ann.open('settings');
  await expect.poll(async () => (await keptFiles(ann)).join()).not.toContain(gone);
  proxy.intercept = () => 502;
  await clearHttpCache(ann);
  await ann.open(room);
  await expect(board(ann)).toBeVisible();
  expect(await isNext()).toBe(true);
});

test('a device that saves data is asked first, and gets its own language alone', async ({
  player,
  proxyFor,
  server,
}) => {
  const proxy = await proxyFor(server);
  const ana = await player('Ana', proxy, { ...WITH_WORKER, locale: 'es' });
  await ana.page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  await ana.open();
  await expect(ana.page.getByText('Ocupan hasta 2 MB')).toBeVisible();
  expect(proxy.paths.join()).not.toMatch(/offline\.json|lexicon/);
  await ana.press('Descargar para jugar sin conexión');
  await expect(ana.page.getByRole('log')).toContainText('Todo listo para jugar sin conexión.');
  const fetched = proxy.paths.flatMap(
    (path) => /(messages|accepted|common)-../.exec(path)?.[0] ?? [],
  );
  expect([...new Set(fetched)].sort()).toEqual(['accepted-es', 'common-es', 'messages-es']);

  // Trying another language's words does not cost her the dictionary of her own.
  const chooseWords = async (language: RegExp): Promise<void> => {
    await ana.open();
    await ana.press(/Solitario de palabras/);
    await ana.page.getByRole('radio', { name: language }).check();
  };
  await chooseWords(/^inglés/i);
  await ana.open('settings');
  await expect(ana.page.getByText('Todo listo para jugar sin conexión.')).toBeVisible();

  proxy.intercept = () => 502;
  await clearHttpCache(ana);
  await chooseWords(/^español/i);
  await ana.press(/solitario$/);
  await expect(ana.button(/^Robar/)).toBeVisible();
});

test('without a service worker nothing is downloaded, and Settings says why', async ({
  player,
  proxyFor,
  server,
}) => {
  const proxy = await proxyFor(server);
  const ann = await player('Ann', proxy);
  const refused = ann.page.waitForEvent('console', (line) => line.text().includes('blocked'));
  await ann.open();
  await refused;
  expect(proxy.paths.join()).not.toMatch(/keeper|sw\.js/);
  await ann.page.getByRole('link', { name: 'Settings' }).click();
  await expect(ann.page.getByText('This browser does not allow offline play.')).toBeVisible();
  expect(proxy.paths.join()).not.toMatch(/offline\.json|lexicon/);

  // To the browser, this name is on plain HTTP and is not the machine itself.
  const ben = await player('Ben', { url: 'http://family.test' }, WITH_WORKER);
  await ben.page.route('**/*', async (route) => {
    const url = server.url + new URL(route.request().url()).pathname;
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await ben.open('settings');
  await expect(ben.page.getByText('Offline play needs an HTTPS address')).toBeVisible();
  await ben.page.unrouteAll({ behavior: 'ignoreErrors' });
});
