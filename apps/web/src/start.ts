import { mount } from 'svelte';
import '@tumbletile/ui/styles/fonts.css';
import '@tumbletile/ui/styles/tokens.css';
import '@tumbletile/ui/styles/base.css';
import App from './app/App.svelte';
import { followTranslation } from './browser/translation.ts';
import { startOfflinePlay } from './offline/start.ts';

followTranslation(document.body);
startOfflinePlay();
mount(App, { target: document.body });
