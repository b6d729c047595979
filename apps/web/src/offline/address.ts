import { DIRECT } from '../service-worker/contract.ts';

/** Gives the page an address that the service worker answers, for a reload or a bookmark. */
export function mendAddress(): void {
  const address = new URL(location.href);
  // Its scope ends in a slash.
  if (`${address.origin}${address.pathname}/` === document.baseURI) address.pathname += '/';
  if (address.searchParams.has(DIRECT)) address.searchParams.delete(DIRECT);
  if (address.href !== location.href) history.replaceState(history.state, '', address);
}
