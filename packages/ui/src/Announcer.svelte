<script lang="ts">
  import { announcements } from './announcer.svelte.ts';
  import { t } from './messages/index.ts';
</script>

<div class="visually-hidden" role="log" aria-live="polite" aria-label={t('ui.announcements')}>
  {#each announcements.lines as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  div {
    position: fixed;
    top: 0;
  }
</style>
