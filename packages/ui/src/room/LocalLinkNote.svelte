<script lang="ts">
  import { linksAreLocal } from '../app/server.svelte.ts';
  import { t } from '../messages/index.ts';
  import Sentence from '../Sentence.svelte';
</script>

{#if linksAreLocal()}
  <p class="soft" role="note">
    <Sentence parts={t.parts('ui.invite.local')}>
      {#snippet code(flag: string)}<code dir="ltr" translate="no">{flag}</code>{/snippet}
    </Sentence>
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
