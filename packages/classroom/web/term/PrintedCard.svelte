<script lang="ts">
  import { publicLink, typedLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Name from '@tumbletile/ui/Name.svelte';
  import QrCode from '@tumbletile/ui/QrCode.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { t } from '../../messages/index.ts';
  import type { Card } from '../../rules/homework/index.ts';

  const { card, classTitle }: { card: Card; classTitle: string } = $props();

  const address = $derived(typedLink('homework'));
</script>

<li>
  <QrCode
    text={publicLink(`homework#${card.key}`)}
    label={t('term.cards.qr', { name: card.name })}
  />
  <div>
    <h2><Name name={card.name} /></h2>
    <small><bdi translate="no">{classTitle}</bdi></small>
    <p>
      <Sentence parts={t.parts('term.cards.how', { address })}>
        {#snippet link(text)}<b dir="ltr" translate="no">{text}</b>{/snippet}
      </Sentence>
    </p>
  </div>
  <code dir="ltr" translate="no">{card.key}</code>
</li>

<style>
  /* It looks as it will on paper, whatever the theme. */
  li {
    display: grid;
    grid-template: 1fr auto / minmax(0, 29mm) minmax(55%, 1fr);
    gap: 1mm 3mm;
    align-items: start;
    min-height: 48mm;
    padding: 3mm 4mm;
    border: 1px dashed #777;
    background: #fff;
    color: #111;
  }

  h2 {
    margin-top: 1mm;
  }

  p {
    margin-top: 1mm;
    font-size: 0.8125rem;
    line-height: 1.25;
  }

  b {
    overflow-wrap: anywhere;
  }

  code {
    grid-column: 1 / -1;
    font: 600 1.375rem var(--font-display);
    letter-spacing: 0.06em;
    text-align: center;
  }
</style>
