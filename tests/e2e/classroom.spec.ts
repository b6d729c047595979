import { readFile } from 'node:fs/promises';
import { expect, type Locator } from '@playwright/test';
import { allCaughtUp, planWords, spellWords, type Device } from '@tumbletile/server/testing';
import { valueOf, type WordsView } from '@tumbletile/words/rules';
import type { Player } from './support/player.ts';
import { test } from './support/player-fixture.ts';
import { type } from './support/words.ts';

const LAPTOP = { viewport: { width: 1280, height: 800 } };

const MESSY_LIST = `Year 4 spellings, week 3

1. Whale
2) café
• "island"
ice cream
zorble; RHYTHM ,otter
whale
`;
const ROUNDS = [
  ['WHALE', 'CAFE', 'ISLAND'],
  ['ZORBLE', 'RHYTHM', 'OTTER'],
];

const itemsOf = ({ page }: Player, name: string): Locator =>
  page.getByRole('list', { name, exact: true }).locator(':scope > li');

/** Reads the face-up deck from the screen, and makes the first `count` words by keyboard. */
async function spellOnScreen(pupil: Player, words: string[], count: number): Promise<void> {
  const letters = words.join('').length;
  const faceUp = pupil.page.getByRole('img', { name: new RegExp(`^Next: (\\w,? ?){${letters}}$`) });
  const deck = (await faceUp.getAttribute('aria-label'))!.split(':')[1]!.replace(/\W/g, '');
  await type(pupil, ...planWords(deck, words, count));
}

async function wordsOnScreen(pupil: Player, count: number): Promise<string[]> {
  const made = itemsOf(pupil, 'Words made');
  await expect(made).toHaveCount(count);
  return made.evaluateAll((items) =>
    items.map((item) => item.querySelector('[role=img]')!.ariaLabel!),
  );
}

function wordsOnDevice({ room, seat }: Device<WordsView>): string[] {
  const board = room.view!.boards[seat]!;
  return 'made' in board ? board.made : [];
}

function rowOf(name: string, round: number, made: string[]): string {
  const words = ROUNDS[round - 1]!;
  const missed = words.filter((word) => !made.includes(word));
  const cell = name.startsWith('=') ? `'${name}` : name;
  return `"${cell}",${round},${valueOf(made.join(''))},${valueOf(words.join(''))},"${made.join(' ')}","${missed.join(' ')}",""`;
}

test('a class of 33 plays two rounds from a messy list, and the CSV says what they did', async ({
  player,
  server,
}) => {
  test.slow();
  const teacher = await player('Teacher', server, LAPTOP);
  await teacher.open();
  await teacher.page.getByRole('link', { name: /class/i }).click();
  await teacher.page.getByLabel('Your words').fill(MESSY_LIST);
  await teacher.page
    .getByRole('switch', { name: 'Keep the exact spelling', checked: true })
    .click();
  await expect(itemsOf(teacher, 'Words')).toHaveText(ROUNDS.flat());
  await expect(itemsOf(teacher, 'Skipped')).toHaveText([
    '"ice cream" is more than one word (line 6)',
  ]);
  await teacher.page.getByRole('radio', { name: 'Hard' }).check();
  await teacher.page.getByRole('radio', { name: '20' }).check();
  await teacher.press('Open the class');
  await expect(teacher.heading('Your class is open')).toBeVisible();
  const { code } = teacher;

  const projector = await player('Projector', server, LAPTOP);
  await projector.open(`r/${code}/tv`);
  const [zoe, sum, late] = await Promise.all(
    ['Zoë', '=1+1', '李明'].map((name) => player(name, server)),
  );
  const frames: string[] = [];
  sum!.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
  );
  await zoe!.join(code);
  await sum!.join(code);
  const devices: Device<WordsView>[] = [];
  for (let number = 1; number <= 30; number++) {
    devices.push(await server.connect<WordsView>(code));
    await devices.at(-1)!.must({ type: 'sit', name: `Pupil ${number}` });
  }
  await expect(itemsOf(projector, 'Pupils')).toHaveCount(32);

  const expected: string[] = [];
  for (const [index, words] of ROUNDS.entries()) {
    const round = index + 1;
    await teacher.press(`Start round ${round}`);
    await Promise.all(
      devices.map((device) => device.until(({ room }) => room.match === round && room.view)),
    );
    if (round === 1) await late!.join(code);

    await Promise.all(
      devices.map((device, number) => spellWords(device, words, (number + round) % 4)),
    );
    const rows = devices.map((device, number) => ({
      name: `Pupil ${number + 1}`,
      made: wordsOnDevice(device),
    }));
    for (const [pupil, count] of [
      [zoe!, 3],
      [sum!, 1],
      [late!, round],
    ] as const) {
      await spellOnScreen(pupil, words, count);
      rows.push({ name: pupil.name, made: await wordsOnScreen(pupil, count) });
    }
    expected.push(...rows.map(({ name, made }) => rowOf(name, round, made)));

    const total = rows.flatMap(({ made }) => made).length;
    await expect(projector.page.getByText(`${total} words made`)).toBeVisible();
    await expect(zoe!.heading(/^You finished/)).toBeVisible();
    await expect(zoe!.page.getByRole('main'), 'who is ahead').not.toContainText('Pupil 1');
    const card = itemsOf(teacher, 'Pupils').filter({ hasText: 'Zoë' });
    await expect(
      card.getByRole('img', { name: new RegExp(`^Words made:.* ${words[0]}`) }),
    ).toBeVisible();

    await teacher.press('End the round');
    const missed = words.map((word) => rows.filter(({ made }) => !made.includes(word)).length);
    await expect(itemsOf(teacher, 'Words missed')).toHaveText(
      missed.sort((a, b) => b - a).map((count) => new RegExp(`missed by ${count} of 33`)),
    );
  }

  await expect(itemsOf(projector, 'Ranking')).toHaveCount(0);
  await projector.page.getByRole('switch', { name: 'Show ranking' }).click();
  await expect(itemsOf(projector, 'Ranking').first()).toContainText('Zoë');

  const download = teacher.page.waitForEvent('download');
  await teacher.press('Download CSV');
  const [header, ...lines] = (await readFile(await (await download).path(), 'utf8'))
    .trimEnd()
    .split('\r\n');
  expect(header).toMatch(/^\ufeff"Pupil"/);
  expect(lines.sort()).toEqual(expected.sort());

  await allCaughtUp(devices);
  const updates = frames
    .filter((frame) => frame.startsWith('42["update"'))
    .map((frame) => JSON.parse(frame.slice(2))[1]);
  const watchers = [{ seat: 1, updates }, ...devices];
  for (const { seat, updates } of watchers) {
    const boards = updates.flatMap(({ view }) => [
      ...((view as WordsView | undefined)?.boards.entries() ?? []),
    ]);
    const lettered = updates
      .flatMap(({ events }) => events)
      .filter((event) => 'tile' in event || 'word' in event);
    const seats = [
      ...boards.filter(([, board]) => 'hand' in board).map(([seat]) => seat),
      ...lettered.map((event) => event.seat),
    ];
    expect([...new Set(seats)], 'the seats whose letters a pupil was sent').toEqual([seat]);
  }

  await teacher.press('Delete results');
  await teacher.press('Delete for good');
  await expect(teacher.heading('No pupils yet')).toBeVisible();
  await expect(teacher.page.getByRole('region', { name: 'Results' })).toBeHidden();
});

test('a teacher renames and removes pupils, and hides the list from the next round', async ({
  player,
  server,
}) => {
  const teacher = await player('Teacher', server, LAPTOP);
  await teacher.open('class');
  await teacher.page
    .getByLabel('Your words')
    .fill('whale, otter, island, rhythm, necessary, believe, calendar');
  await teacher.press('Open the class');
  await expect(teacher.heading('Your class is open')).toBeVisible();
  const pupil = await player('Batman', server);
  await pupil.join(teacher.code);

  await teacher.press('Rename or remove Batman');
  await teacher.dialog.getByLabel('Name').fill('Bruce');
  await teacher.press('Rename');
  await expect(pupil.page.getByText('Hello, Bruce')).toBeVisible();

  await teacher.press('Start round 1');
  await expect(itemsOf(pupil, 'Words on the list')).toHaveText(
    'WHALE OTTER ISLAND RHYTHM'.split(' '),
  );
  await teacher.press('End the round');
  await teacher.press('Settings');
  await teacher.page.getByRole('switch', { name: 'Pupils see the list' }).click();
  await teacher.press('Save');
  await expect(itemsOf(teacher, 'This round’s words')).toHaveText(
    'NECESSARY BELIEVE CALENDAR WHALE'.split(' '),
  );
  await teacher.press('Start round 2');
  await expect(pupil.page.getByRole('img', { name: /^Next/ })).toBeVisible();
  await expect(itemsOf(pupil, 'Words on the list')).toHaveCount(0);

  await teacher.press('Rename or remove Bruce');
  await teacher.press('Remove from the class');
  await expect(pupil.heading('Join the class')).toBeVisible();
});

test('a list comes from a file, is saved under a link, and a colleague gets a copy', async ({
  player,
  server,
}) => {
  const teacher = await player('Teacher', server, LAPTOP);
  const choose = async (name: string, buffer: Buffer) => {
    const chooser = teacher.page.waitForEvent('filechooser');
    await teacher.press('Choose a file');
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer });
  };
  await teacher.open('class');
  await choose('week.xlsx', Buffer.from('PK\x03\x04'));
  await expect(teacher.page.getByRole('alert')).toContainText('save it as .docx or .xlsx');
  const many = Array.from({ length: 501 }, (_, index) =>
    String(100 + index).replace(/\d/g, (digit) => 'abcdefghij'[+digit]!),
  );
  await teacher.page.getByLabel('Your words').fill(many.join('\n'));
  await expect(teacher.page.getByRole('alert')).toContainText('This list has 501 words');
  await choose(
    'Week 3.csv',
    Buffer.from('\ufeffWord\tMeaning\r\ncafé\tbistro\r\nwhale\tmammal\r\n', 'utf16le'),
  );
  await expect(itemsOf(teacher, 'Words')).toHaveText(['CAFÉ', 'WHALE']);
  await teacher.press('Save for later');
  await expect(teacher.page).toHaveURL(/class\/\w+$/);
  const link = teacher.page.url();

  const colleague = await player('Colleague', server);
  await colleague.page.goto(link);
  await expect(colleague.heading('Week 3')).toBeVisible();
  const dropped = await colleague.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['otter; seal'], 'mine.txt'));
    return transfer;
  });
  await colleague.page.getByLabel('Your words').dispatchEvent('drop', { dataTransfer: dropped });
  await colleague.press('Save a copy');
  await expect(colleague.page).not.toHaveURL(link);
  await expect(itemsOf(colleague, 'Words')).toHaveText(['OTTER', 'SEAL']);

  await teacher.page.reload();
  await expect(itemsOf(teacher, 'Words')).toHaveText(['CAFÉ', 'WHALE']);
});
