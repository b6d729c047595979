import type { Locator, Page } from '@playwright/test';
import { expectPage } from './expect-page.ts';
import { named } from './pseudo-language.ts';

export type GameId = 'snakes' | 'words';

const TITLES = { snakes: 'Snakes and Ladders', words: 'Word solitaire' };

/** One person at one browser tab, doing things as they would: by what the screen calls them. */
export class Player {
  constructor(
    readonly name: string,
    readonly page: Page,
    /** The server's address, with no slash at the end. */
    readonly url: string,
  ) {}

  /** The code of the room that is open. */
  get code(): string {
    return /\/r\/(\w+)/.exec(this.page.url())?.[1] ?? '';
  }

  get seats(): Locator {
    return this.page.getByRole('list', { name: 'Players' }).last().getByRole('listitem');
  }

  get result(): Locator {
    return this.page.getByRole('region', { name: 'Result' });
  }

  /** The live region, which also holds every passing message. */
  get announcements(): Locator {
    return this.page.getByRole('log', { name: 'Announcements' });
  }

  /** The one on top, if several are open. */
  get dialog(): Locator {
    return this.page.getByRole('dialog').last();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name: typeof name === 'string' ? named(name) : name });
  }

  heading(name: string | RegExp): Locator {
    return this.page.getByRole('heading', { name: typeof name === 'string' ? named(name) : name });
  }

  /** Waits for the button to be available, and presses it. */
  async press(name: string | RegExp): Promise<void> {
    await this.button(name).last().click();
  }

  async open(path = ''): Promise<void> {
    await this.page.goto(`${this.url}/${path}`);
  }

  /** Opens the home page, and types their name. */
  async arrive(): Promise<void> {
    await this.open();
    await this.page.getByLabel('Your name').fill(this.name);
  }

  /** On the home page, opens a game's other ways to play and its house rules. */
  async moreWays(game: GameId): Promise<void> {
    await this.press(`More ways to play ${TITLES[game]}`);
  }

  /** Makes a room from the home page and sits in its lobby. Gives its code. */
  async create(game: GameId): Promise<string> {
    await this.arrive();
    if (game === 'words') await this.moreWays(game);
    await this.press(game === 'words' ? 'Race friends' : 'Play with friends');
    await expectPage(this.page.getByRole('region', { name: 'Invite' })).toBeVisible();
    return this.code;
  }

  /** Follows an invite link, and takes a seat. */
  async join(code: string): Promise<void> {
    await this.open(`r/${code}`);
    await this.sit();
  }

  /** From the page that an invite link opens. */
  async sit(): Promise<void> {
    await expectPage(
      this.button('Just watch').or(this.button('I already had a seat')).first(),
    ).toBeVisible();
    await this.page.getByLabel('Your name').fill(this.name);
    await this.press('Join');
    await expectPage(this.page.getByLabel('Your name')).toBeHidden();
  }

  async start(): Promise<void> {
    await this.press('Start');
    await expectPage(this.page.getByRole('region', { name: 'Invite' })).toBeHidden();
  }
}

/** The first makes a room, and the rest join it in order. Gives its code. */
export async function gather(game: GameId, [host, ...guests]: Player[]): Promise<string> {
  const code = await host!.create(game);
  for (const guest of guests) await guest.join(code);
  await expectPage(host!.seats).toHaveCount(guests.length + 1);
  return code;
}

/** The same, and the host starts the match. */
export async function startMatch(game: GameId, players: Player[]): Promise<string> {
  const code = await gather(game, players);
  await players[0]!.start();
  return code;
}
