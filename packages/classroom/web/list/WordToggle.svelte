<!-- A word, or a piece of the text, that a tap takes into the list or leaves out. -->
<script lang="ts">
  interface Props {
    text: string;
    taken: boolean;
    /** Draws it crossed out when it is not taken. */
    struck?: boolean;
    onclick: () => void;
  }

  const { text, taken, struck = false, onclick }: Props = $props();

  // The second half of a double tap would undo the first.
  const tap = (event: MouseEvent): unknown => event.detail > 1 || onclick();
</script>

<button type="button" translate="no" class={{ taken, struck }} aria-pressed={taken} onclick={tap}
  ><bdi>{text}</bdi></button
>

<style>
  button {
    min-width: var(--target);
    max-width: 100%;
    min-height: var(--target);
    padding: 0 0.6em;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-s);
    background: none;
    color: var(--ink);
    font: inherit;
    text-align: start;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  .struck {
    font-family: var(--font-display);
    letter-spacing: 0.03em;
    text-decoration: line-through;
  }

  .taken {
    border: 1px solid var(--ivory-edge);
    background: var(--ivory);
    color: var(--on-ivory);
    text-decoration: none;
  }
</style>
