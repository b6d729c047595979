/** Enough that a burst of lines is still in the page when a screen reader reaches it. */
const KEPT = 40;

class Announcements {
  lines: { id: number; text: string }[] = $state.raw([]);
  #count = 0;
  #lines: { id: number; text: string }[] = [];

  add(text: string): void {
    // Reading `lines` here would make an effect that announces depend on its own announcement.
    this.lines = this.#lines = [...this.#lines.slice(1 - KEPT), { id: this.#count++, text }];
  }
}

export const announcements = new Announcements();

/** Says a sentence once, through the page's one live region. */
export function announce(text: string): void {
  announcements.add(text);
}
