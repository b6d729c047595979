import { mount } from 'svelte';
import '@tumbletile/ui/styles/fonts.css';
import '@tumbletile/ui/styles/tokens.css';
import '@tumbletile/ui/styles/base.css';
import App from './app/App.svelte';

// Left alone, a font is not asked for until text needs it, and then changes under the reader's eyes.
for (const font of ['Fredoka', 'Nunito'])
  document.fonts.load(`1em "${font} Variable"`).catch(() => undefined);

mount(App, { target: document.body });
