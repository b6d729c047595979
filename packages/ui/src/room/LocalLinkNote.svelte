<script lang="ts">
  import { linksAreLocal } from '../app/server.svelte.ts';
</script>

{#if linksAreLocal()}
  <p class="soft" role="note">
    This link opens only on this computer. For other devices, open Tumbletile by this computer’s
    network address, or give that as <code translate="no">--public-url</code>.
  </p>
{/if}

<style>
  p {
    font-size: var(--text-s);
    line-height: 1.3;
  }

  code {
    font: inherit;
    white-space: nowrap;
  }
</style>
