<!-- A place's name, on its top edge, where it takes no room. The place itself is labelled. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<span aria-hidden="true">{text}</span>

<style>
  span {
    position: absolute;
    top: 0;
    left: var(--space-3);
    padding: 0 0.65em;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--paper-raised);
    color: var(--ink-soft);
    font: 600 clamp(12px, var(--unit, 0px) * 0.23, 18px) / 1.25 var(--font-display);
    translate: 0 -45%;
    pointer-events: none;
  }
</style>
