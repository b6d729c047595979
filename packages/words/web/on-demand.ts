import type { Lazy } from '@tumbletile/ui/feature.ts';
import LazyPart from '@tumbletile/ui/LazyPart.svelte';
import type { Component } from 'svelte';

/** Stands in for a component, and loads it when it is first shown. */
export function onDemand<Props extends object>(
  load: Lazy<Component<Props>>,
  { quiet = false } = {},
): Component<Props> {
  return (anchor, props) => LazyPart(anchor, { load, props, quiet });
}
