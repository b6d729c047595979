<!-- Who is here, in the order that they came. It tells nothing of how anyone is doing. -->
<script lang="ts">
  import WrapList from '@tumbletile/ui/WrapList.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { useWordsSession } from '@tumbletile/words/web/session.ts';
  import { t } from '../../messages/index.ts';

  const session = useWordsSession();
</script>

<div>
  <WrapList label={t('class.pupils')} gap="0.4em">
    {#each session.room.seats as { player, name, left }, seat (player)}
      {#if !left}<li><PlayerToken {seat} size="1.2em" /><span><Name {name} /></span></li>{/if}
    {/each}
  </WrapList>
</div>

<style>
  div {
    --wrap-align: center;
    font-size: max(1rem, 0.8em);
  }

  li {
    gap: 0.35em;
    padding-block: 0.2em;
    padding-inline: 0.45em 0.7em;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--paper-raised);
    font-weight: 700;
    animation: arrive 0.3s ease-out;
  }

  span {
    min-width: 0;
  }

  @keyframes arrive {
    from {
      scale: 0.6;
    }
  }
</style>
