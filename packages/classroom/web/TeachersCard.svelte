<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import LinkCard from '@tumbletile/ui/LinkCard.svelte';
</script>

<LinkCard
  href="class"
  title="For teachers"
  detail="Turn a spelling list into a race for the class."
>
  <GraduationCap size={28} />
</LinkCard>
