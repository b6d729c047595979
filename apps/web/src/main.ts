// Loads the language and any polyfills before start.ts runs, so that every module can count on them.
import { loadPolyfills } from './browser/polyfills.ts';
import { loadLanguage } from './load-language.ts';
import { showNotLoaded } from './not-loaded.ts';
import { greetServer } from '@tumbletile/ui/guest/own-guest.ts';

const { username, origin, pathname, search, hash } = new URL(document.URL);
// With a proxy's password in the address, Chrome would run each script twice, under two addresses.
// It remembers the password.
if (username) location.replace(origin + pathname + search + hash);
// too-old.js has run by now, and has either removed its notice or shown it.
else if (!document.querySelector('#too-old:not([hidden])')) {
  Promise.allSettled([loadPolyfills(), loadLanguage(), greetServer()])
    .then(([, language]) => {
      if (language.status === 'rejected') throw language.reason;
      // An invite's screens can be on their way while start.ts runs. Its page reports a failure.
      if (/\/r\/[^/]+$/.test(pathname)) import('./room/JoinFlow.svelte').catch(() => undefined);
      return import('./start.ts');
    })
    .catch(showNotLoaded);
}
