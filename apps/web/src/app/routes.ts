import type { Lazy } from '@tumbletile/ui/feature.ts';
import type { Component } from 'svelte';
import { FEATURES } from '../features.ts';
import HomePage from '../home/HomePage.svelte';
import RoomPage from '../room/RoomPage.svelte';
import { matchPattern } from './pattern.ts';

type Load = Lazy<Component<never>>;

/** A page gets each `:part` of its pattern as a prop, and is made anew when the path changes. */
const ROUTES: Record<string, Load> = {
  // People arrive at these two, so they come with the first script, which saves a round trip.
  '': async () => ({ default: HomePage }),
  'r/:code': async () => ({ default: RoomPage }),
  'r/:code/tv': () => import('../tv/TvPage.svelte'),
  rules: () => import('../pages/RulesPage.svelte'),
  settings: () => import('../pages/SettingsPage.svelte'),
  carry: () => import('../pages/TransferPage.svelte'),
  recover: () => import('../pages/RecoverPage.svelte'),
  'replay/:id': () => import('../replay/ReplayPage.svelte'),
  ...Object.fromEntries(FEATURES.flatMap(({ pages = {} }) => Object.entries(pages))),
};

const notFound: Load = () => import('../pages/NotFoundPage.svelte');

export interface Destination {
  Screen: Component<Record<string, string>>;
  parts: Record<string, string>;
}

export async function loadPage(path: string): Promise<Destination> {
  for (const [pattern, load] of Object.entries(ROUTES)) {
    const parts = matchPattern(pattern, path);
    if (parts) return { Screen: (await load()).default as Destination['Screen'], parts };
  }
  return { Screen: (await notFound()).default as Destination['Screen'], parts: {} };
}
