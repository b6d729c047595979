/** Gives the focus to the one thing that there is to press, but never takes it from another control. */
export function takeSpareFocus(button: HTMLElement): void {
  const { activeElement } = document;
  const isOurs = button.closest('[data-rapid]')?.contains(activeElement);
  if (isOurs || activeElement?.contains(button)) button.focus({ preventScroll: true });
}
