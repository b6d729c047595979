/** An attachment: takes the focus if whatever had it has left the page. */
export function catchFocus(element: HTMLElement): void {
  if (document.activeElement === document.body) element.focus({ preventScroll: true });
}

/** An attachment: the same, now and whenever something is taken out of the element. */
export function keepFocusWithin(element: HTMLElement): () => void {
  catchFocus(element);
  const observer = new MutationObserver(() => catchFocus(element));
  observer.observe(element, { childList: true, subtree: true });
  return () => observer.disconnect();
}
