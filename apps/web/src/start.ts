import { mount } from 'svelte';
import '@tumbletile/ui/styles/fonts.css';
import '@tumbletile/ui/styles/tokens.css';
import '@tumbletile/ui/styles/base.css';
import './not-loaded.css';
import App from './app/App.svelte';
import { followTranslation } from './browser/translation.ts';
import { startOfflinePlay } from './offline/start.ts';

// Left alone, a font is not asked for until text needs it, and then changes under the reader's eyes.
// Any sooner, and the fonts would hold up the scripts and the messages.
for (const font of ['Fredoka', 'Nunito'])
  document.fonts.load(`1em "${font} Variable"`).catch(() => undefined);

followTranslation(document.body);
startOfflinePlay();
mount(App, { target: document.body });
