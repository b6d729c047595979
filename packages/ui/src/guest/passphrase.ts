import { mount, unmount } from 'svelte';
import PassphraseDialog from './PassphraseDialog.svelte';

/** Requests that are refused together share one dialog. */
let asking: Promise<boolean> | undefined;

/** Asks until `send` resolves. Gives false if the dialog is closed first, or its page is left. */
export function askPassphrase(send: (passphrase: string) => Promise<unknown>): Promise<boolean> {
  return (asking ??= new Promise((resolve) => {
    const give = (passphrase: string): Promise<void> => send(passphrase).then(() => end(true));
    const onclose = (): void => end(false);
    const dialog = mount(PassphraseDialog, { target: document.body, props: { give, onclose } });
    let open = true;
    addEventListener('popstate', onclose);

    function end(given: boolean): void {
      if (!open) return;
      open = false;
      asking = undefined;
      removeEventListener('popstate', onclose);
      void unmount(dialog);
      resolve(given);
    }
  }));
}
