import type { Component } from 'svelte';
import HomePage from '../home/HomePage.svelte';
import RoomPage from '../room/RoomPage.svelte';
import { matchPattern } from './pattern.ts';

type Load = () => Promise<{ default: Component<never> }>;

/** A page gets each `:part` of its pattern as a prop, and is made anew when the path changes. */
const ROUTES: Record<string, Load> = {
  // The two ways in come with the first script, which saves each a round trip.
  '': async () => ({ default: HomePage }),
  'r/:code': async () => ({ default: RoomPage }),
  'r/:code/tv': () => import('../tv/TvPage.svelte'),
  rules: () => import('../pages/RulesPage.svelte'),
  settings: () => import('../pages/SettingsPage.svelte'),
  carry: () => import('../pages/CarryPage.svelte'),
  class: () => import('@tumbletile/classroom/web/ListPage.svelte'),
  'class/:id': () => import('@tumbletile/classroom/web/ListPage.svelte'),
  'replay/:id': () => import('../replay/ReplayPage.svelte'),
  daily: () => import('@tumbletile/daily/web/DailyPage.svelte'),
  'daily/:date': () => import('@tumbletile/daily/web/DailyPage.svelte'),
  'challenge/:id': () => import('@tumbletile/daily/web/ChallengePage.svelte'),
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
