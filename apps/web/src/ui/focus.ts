/** An attachment: takes the focus if whatever had it has left the page. */
export function catchFocus(element: HTMLElement): void {
  if (document.activeElement === document.body) element.focus({ preventScroll: true });
}
