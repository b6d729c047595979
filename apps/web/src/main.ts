import { mount } from 'svelte';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import App from './app/App.svelte';

// Left alone, a font is not asked for until text needs it, and then changes under the reader's eyes.
for (const font of ['Fredoka', 'Nunito'])
  document.fonts.load(`1em "${font} Variable"`).catch(() => undefined);

mount(App, { target: document.body });
