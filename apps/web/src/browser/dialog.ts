import polyfill from 'dialog-polyfill';
import './dialog.css';

// The polyfill must be told of each dialog, and then gives it a `showModal` of its own.
Object.assign(HTMLElement.prototype, {
  showModal(this: HTMLDialogElement): void {
    polyfill.forceRegisterDialog(this);
    this.showModal();
    // Of the events on its backdrop, it passes on only the mouse's.
    this.nextElementSibling?.addEventListener('pointerdown', (event) =>
      this.dispatchEvent(new PointerEvent(event.type, event)),
    );
  },
});
