<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import GameArt from '../games/GameArt.svelte';
  import { GAMES } from '../games/registry.ts';
  import Rulebook from '../games/Rulebook.svelte';
  import { t } from '../messages/index.ts';
</script>

<Page title={t('web.rules.title')} wide>
  <h1>{t('web.rules.title')}</h1>
  <div class="games">
    {#each GAMES as { id, title } (id)}<section class="card stack" aria-label={title}>
        <div class="art"><GameArt game={id} /></div>
        <h2>{title}</h2>
        <Rulebook game={id} />
      </section>{/each}
  </div>
  <div class="end"><Button kind="primary" large href="./">{t('web.rules.choose')}</Button></div>
</Page>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-4);
    align-items: start;
  }

  .art {
    position: relative;
    aspect-ratio: 400 / 150;
    overflow: hidden;
    border-radius: var(--radius-m);
  }

  .end {
    text-align: center;
  }
</style>
