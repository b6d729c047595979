<script lang="ts">
  import { t } from '../messages/index.ts';

  /** It takes the width it is given. */
  let { code }: { code: string } = $props();
</script>

<div
  class="code"
  dir="ltr"
  translate="no"
  role="img"
  aria-label={t('ui.invite.code', { code: [...code].join(' ') })}
>
  {#each code as character, index (index)}<span>{character}</span>{/each}
</div>

<style>
  .code {
    display: flex;
    justify-content: space-between;
    width: 100%;
    container-type: inline-size;
  }

  span {
    display: grid;
    place-items: center;
    width: 14.6cqw;
    height: 17cqw;
    margin-bottom: 1.2cqw;
    border: 1px solid var(--ivory-edge);
    border-radius: 3cqw;
    background: var(--ivory);
    box-shadow: 0 1.2cqw 0 var(--ivory-edge);
    color: var(--on-ivory);
    font: 600 11cqw / 1 var(--font-display);
    rotate: -1.5deg;
  }

  span:nth-child(even) {
    rotate: 1.5deg;
  }

  span:nth-child(3) {
    margin-right: 2.5cqw;
  }
</style>
