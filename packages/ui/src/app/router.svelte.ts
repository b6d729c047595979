import { keepInTab } from '../device/storage.ts';

const base = new URL(document.baseURI).pathname;

function readPath(): string {
  return location.pathname.slice(base.length).replace(/\/+$/, '');
}

class Router {
  /** After the base, with no slash at either end: `''`, `r/K7M2PX`. */
  path = $state(readPath());

  /** The page that this one was reached from, without a reload. */
  previous: string | null = null;

  /** Goes to a page of the client. Plain `<a href="rules">` links do the same. */
  go(path: string, { replace = false } = {}): void {
    history[replace ? 'replaceState' : 'pushState'](
      null,
      '',
      new URL(path || '.', document.baseURI),
    );
    this.sync();
    scrollTo(0, 0);
  }

  sync(): void {
    keepInTab();
    if (readPath() !== this.path) this.previous = this.path;
    this.path = readPath();
  }

  /** Takes over a plain click on a link to one of the client's pages. */
  follow(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute('download'))
      return;
    if (!link.href.startsWith(document.baseURI) || link.pathname.startsWith(`${base}api/`)) return;
    event.preventDefault();
    this.go(link.href);
  }
}

export const router = new Router();
