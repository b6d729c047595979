<script lang="ts">
  import type { Snippet } from 'svelte';
  import Question from './Question.svelte';

  interface Props {
    title: string;
    /** What the button that goes ahead says. */
    action: string;
    onconfirm: () => unknown;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, onconfirm, onclose, children }: Props = $props();
</script>

<Question {title} answers={{ [action]: onconfirm }} {onclose} {children} />
