import type { WebFeature } from '@tumbletile/ui/feature.ts';
import type { Component } from 'svelte';

/** It takes the features that have games, for their titles. */
export default function admin(features: readonly WebFeature[]): WebFeature {
  async function load(): Promise<{ default: Component }> {
    const { default: AdminPage } = await import('./AdminPage.svelte');
    return { default: (internals) => AdminPage(internals, { features }) };
  }
  return { pages: { admin: load } };
}
