<!-- A component that is loaded on demand. -->
<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import Deferred from './Deferred.svelte';
  import type { Lazy } from './feature.ts';

  let { load, props, quiet }: { load: Lazy<Component<Props>>; props: Props; quiet?: boolean } =
    $props();

  const part = $derived(load());
</script>

<Deferred {part} {quiet}>
  {#snippet children({ default: Part })}<Part {...props} />{/snippet}
</Deferred>
